import type { Row } from '../bench';
export const paint: Row = async () => [];

import type { Row } from '../bench';
export const survey: Row = async () => [];

export { requireUsableSet } from './access';

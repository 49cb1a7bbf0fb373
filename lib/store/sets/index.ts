export { requireUsableSet } from './access';
export { dealFromSet } from './deal';

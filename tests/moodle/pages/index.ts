export * from './activities';
export * from './courses';
export * from './gradebook';
export * from './site';

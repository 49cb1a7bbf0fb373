import type { FileFault, SkipReason } from './types';

/** One question cannot be used. */
export class Unreadable extends Error {
  constructor(
    readonly code: SkipReason,
    readonly detail = '',
  ) {
    super(code);
  }
}

/** The whole file cannot be used. */
export class RefusedFile extends Error {
  constructor(readonly code: FileFault) {
    super(code);
  }
}

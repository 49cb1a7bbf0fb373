import { getSystemErrorMap } from 'node:util';

/** A failure that whoever runs the server can mend. The command line prints only its message. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}

const CAUSES: Record<string, string> = {
  ENOENT: 'it does not exist',
  EACCES: 'this account lacks permission',
  EPERM: 'this account lacks permission',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file is where a folder should be',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** Puts the system's error in plain words. `path` is for errors that name none, or a draft. */
export function fileError(error: NodeJS.ErrnoException, path = error.path): OperatorError {
  const { code = '', errno = 0, syscall } = error;
  const cause =
    CAUSES[code === 'EEXIST' && syscall === 'mkdir' ? 'ENOTDIR' : code] ??
    getSystemErrorMap().get(errno)?.[1] ??
    error.message;
  return new OperatorError(`Cannot ${path ? `use ${path}` : syscall}: ${cause}.`);
}

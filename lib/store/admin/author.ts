/** Who does an admin's act, as the audit log names them. */
export interface Author {
  login: string;
}

/** An admin whose session has just been checked. */
export interface Admin extends Author {
  id: string;
  sessionId: string;
}

// A login holds no space, so no admin can pass as either.
export const COMMAND_LINE: Author = { login: 'Command line' };
export const RETENTION_JOB: Author = { login: 'Retention job' };

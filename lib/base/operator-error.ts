/** A failure that whoever runs the server can mend. The command line prints only its message. */
export class OperatorError extends Error {
  override name = 'OperatorError';
}

/** A teacher's comment must leave room for the rest of the parent's sheet on one page. */
export const COMMENT_LIMITS = { characters: 500, lines: 6 };

/** As it is stored and printed. */
export const tidyComment = (typed: string): string =>
  typed.replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n').trim();

/** The limit that a tidied comment breaks, if any. */
export function brokenLimit(comment: string): keyof typeof COMMENT_LIMITS | null {
  if (comment.length > COMMENT_LIMITS.characters) return 'characters';
  return comment.split('\n').length > COMMENT_LIMITS.lines ? 'lines' : null;
}

/** Null for no numbers. A typed array sorts numerically, and many times faster than a plain one. */
export function median(numbers: readonly number[]): number | null {
  const sorted = Int32Array.from(numbers).sort();
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return lower === undefined || upper === undefined ? null : (lower + upper) / 2;
}

/** Every time in a group of question summaries, as one JSON array: the quickest form to read. */
export const ALL_TIMES_SQL = `('[' || string_agg(array_to_string(times_ms, ','), ',') || ']')::json`;

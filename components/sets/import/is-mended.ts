/** Whether a paste was put right here and there, rather than replaced by another. */
export function isMended(before: string, after: string): boolean {
  const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());
  const [old, now] = [linesOf(before), new Set(linesOf(after))];
  const gone = old.filter((line) => !now.has(line));
  if (old.length === 0 || now.size === 0) return false;
  if (gone.length < old.length / 2) return true;
  // In a list of one or two lines, a key or a word changes half of them.
  let [start, end] = [0, 0];
  const shortest = Math.min(before.length, after.length);
  while (start < shortest && before[start] === after[start]) start++;
  while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return !/\s/.test(before.slice(start, before.length - end).trim());
}

const NUMBER = /^(?:Q ?)?(\d{1,4})[.)]\s+(?=\S)/;
const BULLET = /^(?:[•◦▪●]\s*|[-*]\s+(?=[\p{L}¿¡]{2}))/u;

/**
 * Gives what takes the numbers or bullets off a list's prompts, since pupils meet them in another
 * order. "3. Oktober" keeps its number unless the prompts around it count along.
 */
export function unnumberer(prompts: string[]): (prompt: string) => string {
  const numbers = prompts.flatMap((prompt) => NUMBER.exec(prompt)?.[1] ?? []).map(Number);
  const counted = numbers.filter((number, index) => number === (numbers[index - 1] ?? 0) + 1);
  const isMost = ({ length }: unknown[]): boolean => length > 0 && length >= prompts.length / 2;
  if (isMost(counted)) return (prompt) => prompt.replace(NUMBER, '');
  const isBulleted = isMost(prompts.filter((prompt) => BULLET.test(prompt)));
  return (prompt) => (isBulleted ? prompt.replace(BULLET, '') : prompt);
}

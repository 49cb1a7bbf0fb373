import { Refusal } from '@/lib/base/refusal';

const MAX_DEPTH = 20;
/** The longest real list is a draft's, which may replace each of a set's 5,000 questions. */
const MAX_ITEMS = 10_000;
/** A full set of questions with every choice and answer filled in has 350,000. */
const MAX_VALUES = 500_000;

const refuse = (excess: string): Refusal => new Refusal(400, 'bad-input', `The request ${excess}.`);

/**
 * JSON.parse takes no limits, and two bytes of brackets cost it a hundred of memory. So they are
 * counted first. Whether the text is JSON at all is left to the parser.
 */
export function requireModestShape(json: string): void {
  const outerItems: number[] = [];
  let items = 0;
  let values = 0;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) {
      if (character === '\\') at++;
    } else if (character === ']' || character === '}') items = outerItems.pop() ?? 0;
    else if (character === '[' || character === '{' || character === ',') {
      if (character !== ',') {
        outerItems.push(items);
        items = 0;
      }
      if (outerItems.length > MAX_DEPTH) throw refuse(`is nested more than ${MAX_DEPTH} deep`);
      if (++items > MAX_ITEMS) throw refuse(`has a list of more than ${MAX_ITEMS} items`);
      if (++values > MAX_VALUES) throw refuse(`holds more than ${MAX_VALUES} values`);
    }
  }
}

import { draw } from './drawing/draw';
import type { Drawing } from './drawing/shapes';
import { inWords, type Translate } from './hint-words';
import { hintFor, workingFor } from './hints';
import type { ArithmeticQuestion } from './question';

/** A hint or a working, ready to be shown. */
export interface Coaching {
  lines: { written: string; spoken: string; isAdvice: boolean }[];
  picture: { kind: string; drawing: Drawing };
}

/** The player fetches this file, with every skill's hints, apart from its first load. */
export function coachingFor(
  question: ArithmeticQuestion,
  stage: 'hint' | 'worked',
  typed: string,
  t: Translate,
): Coaching {
  const { lines, picture } = stage === 'hint' ? hintFor(question, typed) : workingFor(question);
  return {
    lines: lines.map((line) => ({
      written: inWords(line, t),
      spoken: inWords(line, t, 'spoken'),
      isAdvice: line.key.startsWith('advice.'),
    })),
    picture: { kind: picture.kind, drawing: draw(picture) },
  };
}

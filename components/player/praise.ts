import { isWhole } from '@/lib/progress/goal';
import type { Tally } from '@/lib/progress/grade';

/** By the same marks as the grade. Playing always earns one. */
export function starsFor({ progress, asked, credited }: Tally): number {
  const mark = progress * (asked === 0 ? 1 : credited / asked);
  if (isWhole(mark)) return 3;
  return mark >= 2 / 3 ? 2 : 1;
}

type Cheer = 'roundOver' | 'goodTry' | 'finished' | 'wellPlayed' | 'fullMarks' | 'perfect';

/** `mayBePerfect` is false where the game was lost, or the grade beside it is short of full. */
export function cheerFor(marks: Tally | undefined, mayBePerfect: boolean): Cheer {
  if (!marks) return 'roundOver';
  const stars = starsFor(marks);
  if (stars === 3) return mayBePerfect ? 'perfect' : 'fullMarks';
  if (stars === 2) return 'wellPlayed';
  return isWhole(marks.progress) ? 'finished' : 'goodTry';
}

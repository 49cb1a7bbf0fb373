import { type CSSProperties, memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Star } from '@/components/ui/star';
import { columnOf, rowOf } from '@/lib/games/maze/board';
import type { MazeState } from '@/lib/games/maze/rules';
import type { Quiz } from '@/lib/games/quiz';
import { show } from '@/lib/questions/skills/registry';
import { PrizeLabel } from './prize-label';

export function at(cell: number): CSSProperties {
  return { transform: `translate(${columnOf(cell) * 100}%, ${rowOf(cell) * 100}%)` };
}

function objectLabel(question: Quiz['deck'][number]): string {
  return question.kind === 'arithmetic' ? show(question).object : question.object;
}

interface PrizesProps extends Pick<MazeState, 'objects' | 'quiz'> {
  live: boolean;
  walkTo(cell: number): void;
}

export const Prizes = memo(function Prizes({
  objects,
  quiz,
  live,
  walkTo,
}: PrizesProps): ReactNode {
  const t = useTranslations('maze');
  return quiz.deck.map((question, index) => {
    const object = objects[index];
    if (!object) return null;
    const label = objectLabel(question);
    if (object.solved) {
      return (
        <div key={index} className="maze-cell maze-won" style={at(object.cell)}>
          <Star fill={object.missed ? 'half' : 'full'} />
        </div>
      );
    }
    return (
      <button
        key={index}
        className="maze-cell maze-object"
        style={at(object.cell)}
        aria-label={t('goTo', { label })}
        disabled={!live || quiz.open !== null}
        onClick={() => walkTo(object.cell)}
      >
        <PrizeLabel
          text={quiz.open?.index === index ? '✱' : label}
          cell={object.cell}
          cells={objects.map(({ cell }) => cell)}
          colour={`var(--candy-${(index % 7) + 1})`}
        />
      </button>
    );
  });
});

/** A whole star for each question right at first try, and a half for each other one solved. */
export const StarsWon = memo(function StarsWon({ objects }: Pick<MazeState, 'objects'>): ReactNode {
  const t = useTranslations('maze');
  const solved = objects.filter((object) => object.solved);
  const whole = solved.filter(({ missed }) => !missed).length;
  return (
    <div
      className="maze-stars"
      role="img"
      aria-label={t('solved', { solved: solved.length, total: objects.length })}
    >
      {objects.map((_, place) => (
        <Star
          key={place}
          fill={place < whole ? 'full' : place < solved.length ? 'half' : 'empty'}
        />
      ))}
    </div>
  );
});

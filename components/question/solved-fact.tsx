import type { ReactNode } from 'react';
import { Icon } from '@/components/ui/icon';
import { expectedAnswer, type Quiz } from '@/lib/games/quiz';
import { writeQuestion } from '@/lib/questions/arithmetic';
import './question.css';

/** A right answer closes its question at once, so the whole fact is left in view for a moment. */
export function SolvedFact({ question }: { question?: Quiz['deck'][number] }): ReactNode {
  if (question?.kind !== 'arithmetic') return null;
  return (
    <p className="notice good solved-fact">
      <Icon name="check" /> {writeQuestion(question, expectedAnswer(question))}
    </p>
  );
}

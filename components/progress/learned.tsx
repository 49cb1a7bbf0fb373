import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Quiz } from '@/lib/games/quiz';
import { askedFact } from '@/lib/questions/arithmetic';
import { writeSolved } from './write-facts';
import './learned.css';

const NAMED_FACTS = 2;

/** The facts that were coached. Only one that came back and was right with no help is "learned". */
export function Learned({ quiz }: { quiz?: Quiz }): ReactNode {
  const t = useTranslations('my-progress.learned');
  // A deck may hold a fact twice, and then the later meeting decides.
  const recalled = new Map<string, boolean>();
  for (const { index, isRecalled } of quiz?.returns?.rehearsals ?? []) {
    const question = quiz?.deck[index];
    if (question?.kind === 'arithmetic') recalled.set(writeSolved(askedFact(question)), isRecalled);
  }
  if (recalled.size === 0) return null;
  const line = (kind: 'yes' | 'notYet'): ReactNode => {
    const facts = [...recalled.keys()].filter((fact) => recalled.get(fact) === (kind === 'yes'));
    const named = facts.slice(0, NAMED_FACTS).join(', ');
    const more = facts.length - NAMED_FACTS;
    return (
      named && (
        <p className={kind === 'yes' ? 'learned-yes' : undefined}>
          {t(kind, { facts: more > 0 ? t('andMore', { named, more }) : named })}
        </p>
      )
    );
  };
  return (
    <div className="learned">
      {line('yes')}
      {line('notYet')}
    </div>
  );
}

import { type ReactNode, useCallback, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Mascot } from '@/components/ui/mascot';
import { factKey } from '@/lib/progress/tries';
import { writeFact } from '@/lib/questions/arithmetic';
import type { OwnProgress } from '@/lib/store/progress/own-progress';
import { FactGrids } from './fact-grids';
import './my-progress.css';
import { PracticeRun, type RunResult } from './practice-run';
import { StateLegend, StateMark } from './state-mark';
import { useMapPart } from './use-map-part';
import { useProgress } from './use-progress';
import { writeSolved } from './write-facts';

const focusOnArrival = (element: HTMLElement | null): void => element?.focus();

interface FactMapProps extends OwnProgress {
  /** The run of practice that the pupil has just come back from. */
  run?: RunResult;
  onPractise(): void;
}

function FactMap({ facts, practiseNext, run, onPractise }: FactMapProps): ReactNode {
  const t = useTranslations('my-progress');
  const skills = useTranslations('skills');
  const more = useTranslations('question')('more');
  const part = useMapPart(facts);
  const stars = facts.filter(({ state }) => state === 'fluent').length;
  if (facts.length === 0) return <p>{t('empty')}</p>;
  return (
    <>
      <label className="my-stars">
        {t('stars', { stars, total: facts.length })}
        <progress value={stars} max={facts.length} />
      </label>
      {part.count > 1 && (
        <button className="button small my-more" data-repeats onClick={part.next}>
          {more} {part.number}/{part.count}
        </button>
      )}
      <FactGrids
        facts={part.shown}
        t={skills}
        cell={(fact) => (
          <StateMark
            state={fact.state}
            label={`${writeFact(fact)}: ${t(`states.${fact.state}`)}`}
          />
        )}
      >
        {practiseNext.length > 0 && (
          <div className="my-next">
            <h2 ref={run && focusOnArrival} tabIndex={-1}>
              {t(run === 'finished' ? 'practice.done' : 'practiseNext')}
            </h2>
            <button className="button small primary" onClick={onPractise}>
              {t('practice.start')}
            </button>
            <ul className="plain-list">
              {practiseNext.map((fact) => (
                <li key={factKey(fact)}>{writeSolved(fact)}</li>
              ))}
            </ul>
          </div>
        )}
        <StateLegend facts={facts} describe={(state) => t(`states.${state}`)} />
        <p className="hint">{t('howTo')}</p>
      </FactGrids>
    </>
  );
}

/** A pupil's own map of facts, as a whole screen. In a game, `onBack` leaves it. */
export default function MyProgress({ onBack }: { onBack?(): void }): ReactNode {
  const t = useTranslations('my-progress');
  const back = useTranslations('player')('back');
  const { reply, failed, retry } = useProgress<OwnProgress>('play/progress');
  const [isPractising, setPractising] = useState(false);
  const [run, setRun] = useState<RunResult>();
  const endRun = useCallback((result: RunResult) => {
    setRun(result);
    setPractising(false);
  }, []);
  if (reply && isPractising) return <PracticeRun {...reply.practice} onEnd={endRun} />;
  return (
    <main className={onBack && 'stack progress-screen'}>
      {onBack && (
        <button className="button" ref={run ? undefined : focusOnArrival} onClick={onBack}>
          {back}
        </button>
      )}
      <div className="my-progress stack">
        <h1>
          <Mascot size={36} /> {t('title')}
        </h1>
        {reply && <FactMap {...reply} run={run} onPractise={() => setPractising(true)} />}
        {!reply && <p role="status">{t(failed ? 'failed' : 'loading')}</p>}
        {failed && (
          <p>
            <button className="button" onClick={retry}>
              {t('retry')}
            </button>
          </p>
        )}
      </div>
    </main>
  );
}

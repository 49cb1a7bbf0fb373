import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Mascot } from '@/components/ui/mascot';
import { factKey } from '@/lib/progress/tries';
import { writeFact } from '@/lib/questions/arithmetic';
import type { OwnProgress } from '@/lib/store/progress/own-progress';
import { FactGrids } from './fact-grids';
import './my-progress.css';
import { StateLegend, StateMark } from './state-mark';
import { useMapPart } from './use-map-part';
import { useProgress } from './use-progress';
import { writeSolved } from './write-facts';

function FactMap({ facts, practiseNext }: OwnProgress): ReactNode {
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
            <h2>{t('practiseNext')}</h2>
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

/** A pupil's own map of facts. */
export default function MyProgress(): ReactNode {
  const t = useTranslations('my-progress');
  const { reply, failed, retry } = useProgress<OwnProgress>('play/progress');
  return (
    <div className="my-progress stack">
      <h1>
        <Mascot size={36} /> {t('title')}
      </h1>
      {reply && <FactMap {...reply} />}
      {!reply && <p role="status">{t(failed ? 'failed' : 'loading')}</p>}
      {failed && (
        <p>
          <button className="button" onClick={retry}>
            {t('retry')}
          </button>
        </p>
      )}
    </div>
  );
}

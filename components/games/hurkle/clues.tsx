import { memo, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import {
  areaLeft,
  axesOf,
  type Clue,
  type CluedPoint,
  type Field,
  latestOf,
} from '@/lib/games/hurkle/field';
import { guessesAllowed, type HurkleState, isFound } from '@/lib/games/hurkle/rules';
import { hurkleAt } from './creature';
import { angleOf } from './map';
import { writeNumber, writePoint } from './map-scale';

function Arrow({ clue }: { clue: Clue }): ReactNode {
  const shape = clue === 'found' ? 'M-8 1l5 6L8-7' : 'M-8 0H8M1-7l7 7-7 7';
  return (
    <svg className="icon hurkle-arrow" viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={shape} transform={`rotate(${angleOf(clue)})`} />
    </svg>
  );
}

export const ClueList = memo(function ClueList({
  field,
  guesses,
}: {
  field: Field;
  guesses: CluedPoint[];
}): ReactNode {
  const t = useTranslations('hurkle');
  return (
    <ol className="plain-list hurkle-clues">
      {guesses.map((guess, index) => (
        <li key={index} className="badge">
          {writePoint(field, guess)} <Arrow clue={guess.clue} />
          <span className="visually-hidden">{t(`directions.${guess.clue}`)}</span>
        </li>
      ))}
    </ol>
  );
});

/** How the hunt stands, in words that are enough to play by. */
export const HuntInWords = memo(function HuntInWords({ state }: { state: HurkleState }): ReactNode {
  const t = useTranslations('hurkle');
  const { settings, hunt, earlierHunts } = state;
  const { guesses, place } = hunt;
  if (place) {
    return (
      <>
        <strong>{isFound(hunt) ? t('found', { guesses: guesses.length }) : t('gotAway')}</strong>{' '}
        {t('hidingPlace', {
          name: hurkleAt(place, earlierHunts.length).name,
          place: writePoint(settings, place),
        })}
      </>
    );
  }
  const latest = latestOf(guesses);
  const area = areaLeft(settings, guesses);
  const ranges = axesOf(settings).map((axis) =>
    t('range', { axis, min: writeNumber(area[axis].min), max: writeNumber(area[axis].max) }),
  );
  return (
    <>
      <strong>
        {latest && <Arrow clue={latest.clue} />}{' '}
        {latest
          ? t(settings.layout === 'line' ? `lineClue.${latest.clue}` : 'clue', {
              point: writePoint(settings, latest),
              direction: t(`directions.${latest.clue}`),
            })
          : t('hiding', { hunt: earlierHunts.length + 1, hunts: settings.hunts })}
      </strong>{' '}
      {t('guessesLeft', { left: guessesAllowed(settings) - guesses.length })}
      {(!latest || settings.shading) && (
        <span className="visually-hidden"> {ranges.join(' ')}</span>
      )}
    </>
  );
});

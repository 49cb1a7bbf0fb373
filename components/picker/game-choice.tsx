import { type ReactNode, useId } from 'react';
import { useTranslations } from 'use-intl';
import { lazyPart } from '@/components/games/lazy-part';
import { ACTIVITY_KINDS, type ActivityKind } from '@/lib/progress/activity-kind';
import { DailyArt } from './daily-art';
import { GameArt } from './game-art';

export const GameSettings = lazyPart(async ({ teacher }) => (await teacher()).default.SettingsForm);

export function GameChoice({
  value,
  onChange,
}: {
  value: ActivityKind;
  onChange(game: ActivityKind): void;
}): ReactNode {
  const t = useTranslations();
  const name = useId();
  return (
    <fieldset>
      <legend className="visually-hidden">{t('picker.game')}</legend>
      <div className="game-cards">
        {ACTIVITY_KINDS.map((id) => (
          <label key={id} className="game-card">
            <span className="game-card-art">
              {id === 'daily' ? <DailyArt /> : <GameArt game={id} />}
            </span>
            <span className="check">
              <input
                type="radio"
                autoComplete="off"
                name={name}
                aria-label={t(`${id}.name`)}
                aria-describedby={name + id}
                checked={id === value}
                onChange={() => onChange(id)}
              />
              <b>{t(`${id}.name`)}</b>
            </span>
          </label>
        ))}
      </div>
      {ACTIVITY_KINDS.map((id) => (
        <p key={id} id={name + id} className="hint game-blurb" hidden={id !== value}>
          {t(`${id}-teacher.blurb`)}
        </p>
      ))}
    </fieldset>
  );
}

import { type ComponentType, lazy, type ReactNode, Suspense, useId } from 'react';
import { useTranslations } from 'use-intl';
import type { GameTeacherUi, SettingsFormProps } from '@/components/games/game-ui';
import { GAME_VIEWS } from '@/components/games/registry';
import { GAME_IDS, type GameId } from '@/lib/games/registry';

function lazyPart<Props extends object>(
  part: (ui: GameTeacherUi) => ComponentType<Props>,
): Record<GameId, ComponentType<Props>> {
  const parts = GAME_IDS.map((id) => [
    id,
    lazy(async () => ({ default: part((await GAME_VIEWS[id].teacher()).default) })),
  ]);
  return Object.fromEntries(parts) as Record<GameId, ComponentType<Props>>;
}

const ART = lazyPart((ui) => ui.Art);
const SETTINGS_FORMS = lazyPart((ui) => ui.SettingsForm);

export function GameSettings({
  game,
  ...form
}: SettingsFormProps<unknown> & { game: GameId }): ReactNode {
  const Form = SETTINGS_FORMS[game];
  return (
    <Suspense>
      <Form {...form} />
    </Suspense>
  );
}

export function GameChoice({
  value,
  onChange,
}: {
  value: GameId;
  onChange(game: GameId): void;
}): ReactNode {
  const t = useTranslations();
  const name = useId();
  return (
    <fieldset>
      <legend className="visually-hidden">{t('picker.game')}</legend>
      <div className="game-cards">
        {GAME_IDS.map((id) => {
          const Art = ART[id];
          return (
            <label key={id} className="game-card">
              <span className="game-card-art">
                <Suspense>
                  <Art />
                </Suspense>
              </span>
              <span className="check">
                <input
                  type="radio"
                  name={name}
                  aria-label={t(`${id}.name`)}
                  aria-describedby={name + id}
                  checked={id === value}
                  onChange={() => onChange(id)}
                />
                <b>{t(`${id}.name`)}</b>
              </span>
              <span className="hint" id={name + id}>
                {t(`${id}-teacher.blurb`)}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

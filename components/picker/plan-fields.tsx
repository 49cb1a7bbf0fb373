import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { gameById } from '@/lib/games/registry';
import type { ActivityPlan } from '@/lib/progress/activity-plan';
import type { QuestionSource } from '@/lib/questions/source';
import { ClassForm } from './class-form';
import { GameChoice, GameSettings } from './game-choice';
import { GradingForm } from './grading-form';
import { SourceForm } from './source-form';

interface Props {
  plan: ActivityPlan;
  keepsGame: boolean;
  /** For another course's plan, whose question set is in no list of this teacher's. */
  hidesSets?: boolean;
  onChange(changes: Partial<ActivityPlan>): void;
  onSourceChange(source: QuestionSource, setTitle?: string): void;
}

export function PlanFields(props: Props): ReactNode {
  const { plan, keepsGame, hidesSets, onChange, onSourceChange } = props;
  const t = useTranslations('picker');
  const shape = gameById(plan.game).deck(plan.settings);
  return (
    <>
      {!keepsGame && (
        <GameChoice
          value={plan.game}
          onChange={(game) => onChange({ game, settings: gameById(game).settingsSchema.parse({}) })}
        />
      )}
      {shape && !(hidesSets && plan.source.kind === 'set') && (
        <SourceForm value={plan.source} shape={shape} onChange={onSourceChange} />
      )}
      <details className="card" open={!shape || undefined}>
        <summary>{t('gameOptions')}</summary>
        <div className="stack">
          <GameSettings
            game={plan.game}
            value={plan.settings}
            onChange={(settings) => onChange({ settings })}
          />
        </div>
      </details>
      <GradingForm
        value={plan.grading}
        asksQuestions={shape !== null}
        onChange={(grading) => onChange({ grading })}
      />
      <ClassForm plan={plan} onChange={onChange} />
    </>
  );
}

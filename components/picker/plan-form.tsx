import { type ReactNode, useState } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { ApiRefusal, callApi } from '@/components/ui/api';
import { Icon } from '@/components/ui/icon';
import { gameById } from '@/lib/games/registry';
import {
  type ActivityPlan,
  activityPlanSchema,
  MAX_TITLE_LENGTH,
} from '@/lib/progress/activity-plan';
import type { QuestionSource } from '@/lib/questions/source';
import { ClassForm } from './class-form';
import { GameChoice, GameSettings } from './game-choice';
import { GradingForm } from './grading-form';
import { SourceForm } from './source-form';
import { TrialDialog } from './trial-dialog';
import { useSuggestedTitle } from './use-suggested-title';
import './picker.css';

const NEW_PLAN = { ...activityPlanSchema.parse({ title: 'new' }), title: '' };

interface PlanFormProps {
  token: string;
  /** The plan of an activity that is being edited, which keeps its game. */
  stored?: ActivityPlan;
  /** Stores the plan and leaves the page. */
  onSubmit(plan: ActivityPlan): Promise<void>;
}

const isAdaptive = (source: QuestionSource): boolean =>
  source.kind === 'arithmetic' && source.adaptive;

export function PlanForm({ token, stored, onSubmit }: PlanFormProps): ReactNode {
  const t = useTranslations('picker');
  const locale = useLocale();
  const [plan, setPlan] = useState<ActivityPlan>(stored ?? NEW_PLAN);
  const [setTitle, setSetTitle] = useState<string>();
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const [trialAddress, setTrialAddress] = useState<string | null>(null);
  const suggestedTitle = useSuggestedTitle(plan, setTitle);
  const shape = gameById(plan.game).deck(plan.settings);

  function change(changes: Partial<ActivityPlan>): void {
    setProblem(null);
    setPlan((current) => ({ ...current, ...changes }));
  }

  function changeSource(source: QuestionSource, title?: string): void {
    if (title) setSetTitle(title);
    change({ source });
    // The questions that a pupil most needs must not cost marks. Past grades are not ours to move.
    if (!stored && isAdaptive(source) !== isAdaptive(plan.source)) {
      change({
        grading: { ...plan.grading, measure: isAdaptive(source) ? 'completion' : 'accuracy' },
      });
    }
  }

  const inWords = (code: string, otherwise: string): string =>
    t.has(`problems.${code}`) ? t(`problems.${code}`) : otherwise;

  async function withValidPlan(action: (valid: ActivityPlan) => Promise<void>): Promise<void> {
    const parsed = activityPlanSchema.safeParse({
      ...plan,
      title: plan.title.trim() || suggestedTitle,
      source: shape ? plan.source : undefined,
    });
    if (!parsed.success) {
      const [{ message = '', path = [] } = {}] = parsed.error.issues;
      return setProblem(inWords(message.replaceAll('.', ''), `${path.join(' › ')}: ${message}`));
    }
    setBusy(true);
    try {
      await action(parsed.data);
    } catch (error) {
      setProblem(
        error instanceof ApiRefusal
          ? inWords(error.code, error.message)
          : t('problems.unreachable'),
      );
      setBusy(false);
    }
  }

  async function tryOut(valid: ActivityPlan): Promise<void> {
    const trial = await callApi<{ token: string }>(token, 'assign/trial', valid);
    setTrialAddress(`/play/${valid.game}?lang=${locale}#${trial.token}`);
    setBusy(false);
  }

  return (
    <div className="stack plan-form">
      {!stored && (
        <GameChoice
          value={plan.game}
          onChange={(game) => change({ game, settings: gameById(game).settingsSchema.parse({}) })}
        />
      )}
      {shape && (
        <SourceForm token={token} value={plan.source} shape={shape} onChange={changeSource} />
      )}
      <details className="card" open={!shape || undefined}>
        <summary>{t('gameOptions')}</summary>
        <div className="stack">
          <GameSettings
            game={plan.game}
            value={plan.settings}
            onChange={(settings) => change({ settings })}
          />
        </div>
      </details>
      <GradingForm
        value={plan.grading}
        asksQuestions={shape !== null}
        onChange={(grading) => change({ grading })}
      />
      <ClassForm plan={plan} onChange={change} />
      <form
        className="row plan-actions"
        onSubmit={(event) => {
          event.preventDefault();
          void withValidPlan(onSubmit);
        }}
      >
        {problem && (
          <p className="notice bad" role="alert">
            {problem}
          </p>
        )}
        <label className="field">
          {t('title')}
          <input
            value={plan.title}
            placeholder={suggestedTitle}
            maxLength={MAX_TITLE_LENGTH}
            onChange={(event) => change({ title: event.currentTarget.value })}
          />
        </label>
        <button
          type="button"
          className="button"
          disabled={isBusy}
          onClick={() => void withValidPlan(tryOut)}
        >
          <Icon name="play" /> {t('try')}
        </button>
        <button className="button primary" disabled={isBusy}>
          {t(stored ? 'save' : 'assign')}
        </button>
      </form>
      {trialAddress && <TrialDialog address={trialAddress} onClose={() => setTrialAddress(null)} />}
    </div>
  );
}

import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import type { GameUi } from '@/components/games/game-ui';
import RoundGains from '@/components/progress/round-gains';
import { Star } from '@/components/ui/star';
import type { Outcome } from '@/lib/games/game';
import { isWhole } from '@/lib/progress/goal';
import type { Tally } from '@/lib/progress/grade';
import type { Standing } from '@/lib/progress/standing';
import { Confetti } from './confetti';
import { PracticeNote } from './date-notes';
import { GradeRule } from './grade-rule';
import { useLatest } from './keys';
import { Leaders } from './leaders';
import type { ScreenProps } from './opening-screen';
import { usePlayer } from './player-context';
import { cheerFor, starsFor } from './praise';
import type { RoundSession, RoundSnapshot } from './round-session';
import { Screen } from './screen';
import { closingTune, NEW_BEST_FANFARE } from './sound';
import { StandingList } from './standing-list';

interface ClosingScreenProps extends ScreenProps {
  /** The pupil's standing when this round began. */
  before: Standing;
  wasPractice: boolean;
  session: RoundSession;
  snapshot: RoundSnapshot;
}

/** Where the server has not marked the round, only a plain one can be marked here. */
function ownMarks(ui: GameUi, { rule }: Standing, outcome: Outcome): Tally | undefined {
  const isPlain = rule.limitSeconds === null && !ui.rules.playsOnAfterGoal;
  return isPlain ? { ...outcome, credited: outcome.rightFirstTry } : undefined;
}

/** Why the marks differ from the plain count of right answers, where they do. */
function useReason({ rule }: Standing, outcome: Outcome, marks?: Tally): string | undefined {
  const t = useTranslations('player.grade.reason');
  if (!marks?.asked) return undefined;
  const { asked, credited, unearned } = marks;
  if (rule.measure === 'completion') return unearned ? t('guessed', { unearned }) : undefined;
  if (rule.limitSeconds !== null)
    return t('speed', { asked, credited, seconds: rule.limitSeconds });
  return asked === outcome.asked ? undefined : t('goal', { asked, credited });
}

export function ClosingScreen({
  ui,
  opening,
  isUnsaved,
  before,
  wasPractice,
  session,
  snapshot,
  children,
}: ClosingScreenProps): ReactNode {
  const t = useTranslations('player.closing');
  const player = usePlayer();
  const { standing, graded } = opening;
  const outcome = ui.rules.outcome(snapshot.state);
  const { asked, rightFirstTry, score, finished } = outcome;
  const timeMs = snapshot.elapsedMs;
  const marks = isUnsaved || wasPractice ? ownMarks(ui, standing, outcome) : standing.latest;
  const reason = useReason(standing, outcome, marks);
  const stars = marks ? starsFor(marks) : 0;
  const hasGrade = graded && !wasPractice && standing.rule.measure !== 'none';
  const isGradeFull = !hasGrade || (!isUnsaved && isWhole(standing.grade ?? 0));
  const cheer = cheerFor(marks, isGradeFull && !ui.rules.playsOnAfterGoal);
  const beatsBest =
    score === null
      ? finished && !player.accommodations.hideClock && timeMs < (before.bestTimeMs ?? 0)
      : score > (before.bestScore ?? 0);
  // Practice sets no best, which the leaderboard shares.
  const isNewBest = beatsBest && !wasPractice;
  const pastRound = session.round.isPractice ? 'last' : 'cut';

  const heading = useRef<HTMLHeadingElement>(null);
  const celebrate = useLatest(() =>
    player.sound([...closingTune(), ...(isNewBest ? NEW_BEST_FANFARE : [])]),
  );
  useEffect(() => {
    // Not a button, or a key still held from the game would press it.
    heading.current?.focus({ preventScroll: true });
    celebrate.current();
  }, [celebrate]);

  return (
    <Screen>
      <div className={ui.Menu ? 'screen-body with-menu' : 'screen-body'}>
        <div className="screen-part story">
          <h2 ref={heading} tabIndex={-1}>
            {isNewBest ? t(score === null ? 'newBestTime' : 'newBestScore') : t(cheer)}
          </h2>
          {!finished && <p>{t('tooLong')}</p>}
          {stars > 0 && (
            <div className="screen-art stars" role="img" aria-label={t('stars', { stars })}>
              <div>
                {[1, 2, 3].map((star) => (
                  <Star key={star} fill={star <= stars ? 'full' : 'empty'} />
                ))}
              </div>
            </div>
          )}
          {ui.Summary ? (
            <ui.Summary state={snapshot.state} />
          ) : (
            <p className="tally">{t('tally', { rightFirstTry, asked })}</p>
          )}
        </div>
        <div className="screen-part figures">
          <StandingList
            opening={opening}
            isUnsaved={isUnsaved}
            round={{ timeMs, score, isPractice: wasPractice }}
          />
          {player.isPractice ? (
            <PracticeNote opening={opening} round={wasPractice ? pastRound : 'next'} />
          ) : (
            <GradeRule ui={ui} opening={opening} reason={reason} />
          )}
        </div>
        <div className="screen-part buttons">{children}</div>
        <div className="screen-part foot">
          {!isUnsaved && graded && <RoundGains roundId={session.round.id} />}
        </div>
      </div>
      <Leaders opening={opening} />
      {(isNewBest || stars > 1) && <Confetti />}
    </Screen>
  );
}

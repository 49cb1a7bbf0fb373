import { linesToComplete } from './levels';
import type { GoalKind, TetriState } from './state';

function linesOfLevels(first: number, last: number): number {
  let lines = 0;
  for (let level = first; level <= last; level++) lines += linesToComplete(level);
  return lines;
}

/** A level goal is measured in lines. Whoever starts above it must still complete one level. */
function towardGoal(state: TetriState): { done: number; needed: number } {
  const { kind, amount } = state.settings.goal;
  if (kind !== 'level') {
    const done = { questions: state.quiz.asked, lines: state.lines, score: state.score }[kind];
    return { done, needed: amount };
  }
  const { startingLevel, level, linesToGo } = state;
  return {
    done: linesOfLevels(startingLevel, level) - linesToGo,
    needed: linesOfLevels(startingLevel, Math.max(startingLevel, amount)),
  };
}

export function goalProgress(state: TetriState): number {
  if (state.settings.ignoresGoal) return Number(state.ending !== null);
  const { done, needed } = towardGoal(state);
  return Math.min(1, done / needed);
}

/** Questions and lines add up over games; a level or a score must be reached in one. */
export function carriesOver(kind: GoalKind): boolean {
  return kind === 'questions' || kind === 'lines';
}

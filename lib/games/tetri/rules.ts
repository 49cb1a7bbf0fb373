import { IllegalMove, type Rules } from '../game';
import {
  answerQuestion,
  ask,
  isSealed,
  type Quiz,
  quizOutcome,
  startQuiz,
  viewQuiz,
} from '../quiz';
import { policyOf } from '../quiz-policy';
import { askReturn, ownCount } from '../returns';
import { carriesOver, goalProgress } from './goal';
import { lastBonus, levelBonus, linesToComplete, piecePoints, shapeAt, strewnWell } from './levels';
import type { Piece } from './pieces';
import type { PieceMove, TetriMove, TetriSettings, TetriState } from './state';
import {
  countEmptyRows,
  dropped,
  EMPTY_ROW,
  enteringPiece,
  fits,
  lowered,
  settle,
  steered,
} from './well';

type Deal = Pick<TetriState, 'piecesInLevel' | 'piece' | 'next'>;
type Level = Deal & Pick<TetriState, 'level' | 'linesToGo' | 'well'>;

function deal(seed: string, level: number, piecesInLevel: number): Deal {
  return {
    piecesInLevel,
    piece: enteringPiece(shapeAt(seed, level, piecesInLevel)),
    next: shapeAt(seed, level, piecesInLevel + 1),
  };
}

function freshLevel(seed: string, level: number): Level {
  const well = strewnWell(seed, level);
  return { level, linesToGo: linesToComplete(level), well, ...deal(seed, level, 0) };
}

/** Whether the piece that follows so many others takes a question. */
export function isEarned({ questionEvery }: TetriSettings, pieces: number): boolean {
  return questionEvery !== null && (pieces + 1) % questionEvery === 0;
}

/** A long game goes through its deck again, which keeps the state the same size. */
function askIfDue(quiz: Quiz, settings: TetriSettings, pieces: number): Quiz {
  if (!isEarned(settings, pieces)) return quiz;
  return askReturn(quiz) ?? ask(quiz, quiz.asked % ownCount(quiz.deck));
}

/** The coach's returns are asked even when the well fills first. Whoever gives up is let go. */
function withLastReturn(state: TetriState): TetriState {
  const { ending, quiz } = state;
  if (ending?.kind !== 'lost' || quiz.open || !policyOf(quiz).coach) return state;
  return { ...state, quiz: askReturn(quiz, true) ?? quiz };
}

function chooseLevel(state: TetriState, level: number): TetriState {
  const { lowestLevel, highestLevel } = state.settings;
  if (state.begun) throw new IllegalMove('Only the first move can choose the level.');
  if (level < lowestLevel || level > highestLevel) {
    throw new IllegalMove(`The starting level must be from ${lowestLevel} to ${highestLevel}.`);
  }
  return { ...state, ...freshLevel(state.seed, level), startingLevel: level };
}

function admitPiece(state: TetriState): TetriState {
  if (fits(state.well, state.piece)) {
    return { ...state, quiz: askIfDue(state.quiz, state.settings, state.pieces) };
  }
  const bonus = state.well[0] === EMPTY_ROW ? lastBonus(state.level) : 0;
  return withLastReturn({ ...state, score: state.score + bonus, ending: { kind: 'lost', bonus } });
}

function land(state: TetriState, piece: Piece): TetriState {
  const { seed, level } = state;
  const { well, erased } = settle(state.well, piece);
  const linesToGo = state.linesToGo - erased.length;
  const points = piecePoints(level, erased.length);
  const bonus = linesToGo > 0 ? null : levelBonus(level, countEmptyRows(well));
  return admitPiece({
    ...state,
    ...(bonus === null
      ? { well, linesToGo, ...deal(seed, level, state.piecesInLevel + 1) }
      : freshLevel(seed, level + 1)),
    pieces: state.pieces + 1,
    lines: state.lines + erased.length,
    score: state.score + points + (bonus ?? 0),
    landing: { piece, erased, points, levelBonus: bonus },
  });
}

function movePiece(state: TetriState, { type }: PieceMove): TetriState {
  const { well, piece } = state;
  if (type === 'drop') return land(state, dropped(well, piece));
  const moved = type === 'fall' ? lowered(well, piece) : steered(well, piece, type);
  if (moved) return { ...state, piece: moved };
  if (type === 'fall') return land(state, piece);
  throw new IllegalMove('The piece has no room to move that way.');
}

function play(state: TetriState, move: Exclude<TetriMove, { type: 'answer' }>): TetriState {
  if (move.type === 'level') return chooseLevel(state, move.level);
  // That goes for aborting too, which would otherwise be a way to dodge a hard question.
  if (state.quiz.open) throw new IllegalMove('The open question must be answered first.');
  if (move.type === 'abort') return { ...state, ending: { kind: 'aborted', bonus: 0 } };
  return movePiece(state, move);
}

export const tetriRules: Rules<TetriSettings, TetriMove, TetriState> = {
  playsOnAfterGoal: true,

  start: (settings, seed, deck, version) => ({
    settings,
    seed,
    begun: false,
    startingLevel: settings.lowestLevel,
    ...freshLevel(seed, settings.lowestLevel),
    pieces: 0,
    lines: 0,
    score: 0,
    landing: null,
    ending: null,
    quiz: askIfDue(startQuiz(deck, settings, { countsWork: version > 1 }), settings, 0),
  }),

  step(state, move) {
    if (move.type !== 'answer') return { state: { ...play(state, move), begun: true } };
    const { quiz, answer } = answerQuestion(state.quiz, move);
    return { state: withLastReturn({ ...state, quiz, begun: true }), answer };
  },

  needsServer: (state, move) => move.type === 'answer' && isSealed(state.quiz),

  view: (state) => ({
    settings: state.settings,
    seed: state.seed,
    begun: state.begun,
    startingLevel: state.startingLevel,
    level: state.level,
    linesToGo: state.linesToGo,
    well: state.well,
    piece: state.piece,
    next: state.next,
    piecesInLevel: state.piecesInLevel,
    pieces: state.pieces,
    lines: state.lines,
    score: state.score,
    landing: state.landing,
    ending: state.ending,
    quiz: viewQuiz(state.quiz),
  }),

  outcome: (state) => ({
    finished: state.ending !== null && !state.quiz.open,
    ...quizOutcome(state.quiz),
    progress: goalProgress(state),
    carriesOver: carriesOver(state.settings.goal.kind),
    score: state.score,
    counts: { pieces: state.pieces, lines: state.lines, levels: state.level - state.startingLevel },
  }),
};

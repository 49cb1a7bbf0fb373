import type { Timed } from '@/lib/games/game';
import { halvingMove } from '@/lib/games/hurkle/bot';
import { type HurkleMove, hurkleRules, type HurkleState } from '@/lib/games/hurkle/rules';
import { placePiece } from '@/lib/games/tetri/bot';
import { tetriRules } from '@/lib/games/tetri/rules';
import type { PieceMove, TetriState } from '@/lib/games/tetri/state';
import type { OpenRound, Receipt } from '@/lib/play/protocol';
import { saveMoves } from '@/lib/play/save-moves';
import { startRound } from '@/lib/play/start-round';
import { randomFraction, randomInteger, type RandomState } from '@/lib/questions/random';
import type { Actor } from '@/lib/store/people/actor';
import { mazeMoves } from './maze-moves';
import { type Answerer, playOut } from './play-out';
import type { MadeUpPupil } from './pupils';

export interface Player {
  pupil: MadeUpPupil;
  actor: Actor;
  answer: Answerer;
  random: RandomState;
}

type Save = (moves: Timed<object>[]) => Promise<Receipt>;
type Play = (player: Player, round: OpenRound, save: Save) => Promise<unknown>;

const playMaze: Play = ({ answer, random }, round, save) =>
  save(mazeMoves(round, answer, randomInteger(random, 260, 420)));

/** Tidy for a while, and then careless until the well is full. */
const playTetri: Play = ({ answer, random }, round, save) => {
  const tidyPieces = randomInteger(random, 15, 45);
  const steer = (state: TetriState): PieceMove[] =>
    state.pieces < tidyPieces ? placePiece(state) : [{ type: 'drop' }];
  return save(playOut(tetriRules, round, { steer, stepMs: 700, answer }));
};

function hurkleMove({ pupil, random }: Player, state: HurkleState): HurkleMove {
  const move = halvingMove(state);
  if (move.type !== 'guess') return move;
  if (pupil.weakness === 'swaps-coordinates' && randomFraction(random) < 0.4) {
    return { ...move, x: move.y, y: move.x };
  }
  const isWild = randomFraction(random) < 0.3 * (1 - pupil.skill);
  return isWild ? { ...move, x: randomInteger(random, 0, state.settings.side - 1) } : move;
}

/** The hiding place is as much a secret from these pupils as from real ones. */
const playHurkle: Play = async (player, round, save) => {
  let state = round.state as HurkleState;
  while (!hurkleRules.outcome(state).finished) {
    const at = state.lastMoveAt + randomInteger(player.random, 4000, 12_000);
    const move = { ...hurkleMove(player, state), at };
    const receipt = await save([move]);
    state = (receipt.state as HurkleState | undefined) ?? hurkleRules.step(state, move).state;
  }
};

const GAMES = { maze: playMaze, tetri: playTetri, hurkle: playHurkle };
export type PlayedGame = keyof typeof GAMES;

/** Plays one round, as if it began at a time in the past, and gives the time that it ended. */
export async function playRound(
  player: Player,
  activity: { id: string; game: PlayedGame },
  startedAt: number,
): Promise<number> {
  const seed = String(randomInteger(player.random, 0, 999_999));
  const start = { seed, secret: seed, now: new Date(startedAt) };
  const round = await startRound(player.actor, activity.id, start);
  let from = round.moveCount;
  let now = startedAt;
  await GAMES[activity.game](player, round, (moves) => {
    const batch = { from, moves };
    from += moves.length;
    now = startedAt + (moves.at(-1)?.at ?? 0);
    return saveMoves(player.actor, round.id, batch, { now: new Date(now) });
  });
  return now;
}

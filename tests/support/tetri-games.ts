import type { Timed } from '@/lib/games/game';
import { placePiece } from '@/lib/games/tetri/bot';
import { tetriRules } from '@/lib/games/tetri/rules';
import type { TetriMove, TetriState } from '@/lib/games/tetri/state';
import { MAX_BATCH_MOVES, type OpenRound, type Receipt } from '@/lib/play/protocol';
import { callApi, type Launched, readApi } from '@/lib/practice-lms/visitor';
import { answerMove, rightAnswer } from './game-players';
import type { TestServer } from './server';

/** An arithmetic game of TETRI, played tidily through the pupil API. */
export class TetriGame {
  state: TetriState;
  private savedCount: number;
  private unsent: Timed<TetriMove>[] = [];

  private constructor(
    private readonly pupil: Launched,
    readonly round: OpenRound,
  ) {
    this.state = round.state as TetriState;
    this.savedCount = round.moveCount;
  }

  static async start(pupil: Launched): Promise<TetriGame> {
    return new TetriGame(pupil, await readApi<OpenRound>(pupil, '/api/play/rounds', {}));
  }

  play(...moves: TetriMove[]): this {
    for (const move of moves) {
      const timed = { ...move, at: (this.savedCount + this.unsent.length) * 100 };
      this.state = tetriRules.step(this.state, timed).state;
      this.unsent.push(timed);
    }
    return this;
  }

  /** Every answer on the way is right. */
  playUntil(isDone: (state: TetriState) => boolean): this {
    while (!isDone(this.state)) {
      const { quiz } = this.state;
      this.play(...(quiz.open ? [rightAnswer(quiz)] : placePiece(this.state)));
    }
    return this;
  }

  /** Goes on to the next question, and gets it right or, at first, wrong. */
  answer(...verdicts: ('right' | 'wrong')[]): this {
    for (const verdict of verdicts) {
      this.playUntil(({ quiz }) => quiz.open !== null);
      if (verdict === 'wrong') this.play(answerMove('999'));
      this.play(rightAnswer(this.state.quiz));
    }
    return this;
  }

  abort(): this {
    return this.playUntil(({ quiz }) => !quiz.open).play({ type: 'abort' });
  }

  /** Sends what was played since the last batch that was stored. */
  async send(): Promise<Response> {
    const batch = { from: this.savedCount, moves: this.unsent };
    const reply = await callApi(this.pupil, `/api/play/rounds/${this.round.id}/moves`, batch);
    if (reply.ok) this.savedCount += this.unsent.splice(0).length;
    return reply;
  }

  async save(): Promise<Receipt> {
    const reply = await this.send();
    if (!reply.ok) throw new Error(await reply.text());
    return (await reply.json()) as Receipt;
  }
}

/** Stores an even number of moves in a new round, which take its first piece left and right. */
export async function fillRound(server: TestServer, id: string, moveCount: number): Promise<void> {
  await server.sql(
    `WITH counted AS (UPDATE rounds SET move_count = $2, elapsed_ms = $2 * 100 WHERE id = $1)
     INSERT INTO move_batches (round_id, first_move, moves)
     SELECT $1, min(number), json_agg(json_build_object(
       'type', (ARRAY['left', 'right'])[number % 2 + 1], 'at', number * 100) ORDER BY number)
     FROM generate_series(0, $2 - 1) AS number GROUP BY number / $3`,
    [id, moveCount, MAX_BATCH_MOVES - 1],
  );
}

/** A game whose round holds so many moves already. */
export async function longGame(
  server: TestServer,
  pupil: Launched,
  moveCount: number,
): Promise<TetriGame> {
  await fillRound(server, (await TetriGame.start(pupil)).round.id, moveCount);
  return TetriGame.start(pupil);
}

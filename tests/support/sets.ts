import { randomUUID } from 'node:crypto';
import { routeToNearestObject } from '@/lib/games/maze/routes';
import { mazeRules, type MazeState } from '@/lib/games/maze/rules';
import type { OpenRound, Receipt } from '@/lib/play/protocol';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';
import type { SealedQuestion, WrittenQuestion } from '@/lib/questions/question';
import type { SavedQuestion } from '@/lib/store/sets/schemas';

/** "Word 3" is answered by "secret 3". */
export const numberedWords = (count: number): WrittenQuestion[] =>
  Array.from({ length: count }, (_, index) => ({
    kind: 'text',
    prompt: `Word ${index}`,
    accepted: [`secret ${index}`],
  }));

const secretOf = (prompt: string): string => prompt.replace('Word', 'secret');

export async function makeSet(
  teacher: Launched,
  written: WrittenQuestion[],
  title = 'Words',
): Promise<{ setId: string; questions: SavedQuestion[] }> {
  const setId = randomUUID();
  const questions = written.map((question) => ({ ...question, id: randomUUID() }));
  await readApi(teacher, `/api/sets/${setId}`, { title, changed: questions });
  return { setId, questions };
}

export function upload(
  { destination, token }: Launched,
  path: string,
  file: string | Uint8Array,
): Promise<Response> {
  const headers = { authorization: `Bearer ${token}` };
  return fetch(new URL(`/api/sets/${path}`, destination), {
    method: 'POST',
    headers,
    body: Buffer.from(file),
  });
}

/** Plays a maze of `numberedWords` to its end, missing the named ones once. Gives what it asked. */
export async function playWords(
  pupil: Launched,
  missed: (prompt: string) => boolean = () => false,
): Promise<SealedQuestion[]> {
  const round = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
  let state = round.state as MazeState;
  let from = round.moveCount;
  const deck = state.quiz.deck as SealedQuestion[];
  while (!mazeRules.outcome(state).finished) {
    const walk = state.quiz.open ? [] : routeToNearestObject(state);
    for (const move of walk) state = mazeRules.step(state, { ...move, at: 0 }).state;
    const { prompt } = deck[state.quiz.open!.index]!;
    const typed = state.quiz.open!.try === 1 && missed(prompt) ? 'no idea' : secretOf(prompt);
    const moves = [...walk, { type: 'answer', typed, firstKeyMs: 0, lastKeyMs: 0 }].map((move) => ({
      ...move,
      at: 0,
    }));
    const receipt = await readApi<Receipt>(pupil, `/api/play/rounds/${round.id}/moves`, {
      from,
      moves,
    });
    [state, from] = [receipt.state as MazeState, receipt.moveCount];
  }
  return deck;
}

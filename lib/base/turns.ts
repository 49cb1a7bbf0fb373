import { asyncify, priorityQueue } from 'async';

type Work = () => Promise<unknown>;

/** Work of a lower `rank` goes first, and equals in the order that they came. */
export type InTurn = <Result>(work: () => Promise<Result>, rank?: number) => Promise<Result>;

/** A queue that runs `concurrency` pieces of work at once. */
export function takeTurns(concurrency: number): InTurn {
  const queue = priorityQueue<Work>(
    asyncify((work: Work) => work()),
    concurrency,
  );
  return <Result>(work: () => Promise<Result>, rank = 0) =>
    new Promise<Result>((resolve, reject) =>
      queue.push<Result>(work, rank, (error, result) =>
        error ? reject(error) : resolve(result as Result),
      ),
    );
}

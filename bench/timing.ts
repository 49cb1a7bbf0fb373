export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export async function repeat<Result>(
  times: number,
  work: () => Promise<Result>,
): Promise<Result[]> {
  const results = [];
  for (let run = 0; run < times; run++) results.push(await work());
  return results;
}

/** The median of several runs, one at a time, after half as many to warm up. */
export async function medianMs(work: () => Promise<unknown>, runs = 15): Promise<number> {
  await repeat(Math.floor(runs / 2), work);
  return median(await repeat(runs, () => timeMs(work)));
}

/** How often `work` finishes a second, with `lanes` of the pupils at it at any time, in turns. */
export async function perSecond<Pupil>(
  { lanes, seconds }: { lanes: number; seconds: number },
  pupils: Pupil[],
  work: (pupil: Pupil) => Promise<unknown>,
): Promise<number> {
  const waiting = [...pupils];
  const end = performance.now() + seconds * 1000;
  let finished = 0;
  const lane = async (): Promise<void> => {
    for (let pupil; performance.now() < end && (pupil = waiting.shift()); finished++) {
      await work(pupil);
      waiting.push(pupil);
    }
  };
  const elapsedMs = await timeMs(() => Promise.all(Array.from({ length: lanes }, lane)));
  return finished / (elapsedMs / 1000);
}

import { program } from 'commander';
import { steps, traces } from './learners';
import { GOAL, questionsNeeded, RANGE, type Way } from './simulation';

const PUPILS = 100;
const KNOWN_AT_START = [0.25, 0.5, 0.75];

function compare(seed: string): void {
  const rows = Object.entries({ steps, traces }).flatMap(([learner, model]) =>
    KNOWN_AT_START.flatMap((known) => {
      const run = (way: Way): ReturnType<typeof questionsNeeded> =>
        questionsNeeded(model, known, way, { pupils: PUPILS, seed });
      const [uniform, adaptive, daily] = [run('uniform'), run('adaptive'), run('daily')];
      return (['inMemory', 'onReport'] as const).map((measure) => {
        const withRatio = (needed: number): string =>
          `${needed} (${(needed / uniform[measure]).toFixed(2)})`;
        return {
          learner,
          known,
          measure,
          uniform: uniform[measure],
          adaptive: withRatio(adaptive[measure]),
          daily: withRatio(daily[measure]),
        };
      });
    }),
  );
  console.log(`A simulation: median questions to learn ${GOAL * 100}% of ${RANGE.length} facts`);
  console.table(rows);
}

program
  .description('Compare ways of choosing facts, on simulated pupils.')
  .argument('[seed]', 'any word, for other pupils', 'pupil')
  .action(compare)
  .parse();

import { steps, traces } from './learners';
import { compareChoosers, GOAL, RANGE } from './simulation';

const PUPILS = 100;
const KNOWN_AT_START = [0.25, 0.5, 0.75];

const rows = Object.entries({ steps, traces }).flatMap(([learner, model]) =>
  KNOWN_AT_START.flatMap((known) =>
    Object.entries(compareChoosers(model, known, PUPILS)).map(([measure, medians]) => {
      const ratio = Number((medians.adaptive / medians.uniform).toFixed(2));
      return { learner, known, measure, ...medians, ratio };
    }),
  ),
);

console.log(
  `A simulation: median questions until ${GOAL * 100}% of ${RANGE.length} facts are fluent`,
);
console.table(rows);

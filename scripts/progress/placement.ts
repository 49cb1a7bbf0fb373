// Usage: npx tsx scripts/progress/placement.ts [PUPILS [SEED [YEAR]]]
import { median, sum } from '@/lib/progress/lists';
import { span } from '@/lib/questions/span';
import { POPULATIONS } from './patchy-pupils';
import { placementTrial, type Trial } from './placement-trial';

const [pupils = '100', seed = 'held-out', year = '4'] = process.argv.slice(2);
const GOAL = 0.9;

function rowOf(trials: Trial[]): Record<string, number | null> {
  const mean = (valueOf: (trial: Trial) => number): number => sum(trials, valueOf) / trials.length;
  const percent = (valueOf: (trial: Trial) => number): number =>
    Number((100 * mean(valueOf)).toFixed(1));
  const right = mean(({ accuracy }) => accuracy.multiply);
  const variance = mean(({ accuracy }) => (accuracy.multiply - right) ** 2);
  const seconds = trials.map((trial) => Math.round(trial.seconds));
  return {
    pupils: trials.length,
    placement: percent(({ accuracy }) => accuracy.multiply),
    '±': Number((196 * Math.sqrt(variance / trials.length)).toFixed(1)),
    'at 90%': percent(({ accuracy }) => Number(accuracy.multiply >= GOAL)),
    'random, inferred': percent(({ randomInferred }) => randomInferred),
    'random alone': percent(({ randomAlone }) => randomAlone),
    add: percent(({ accuracy }) => accuracy.add),
    subtract: percent(({ accuracy }) => accuracy.subtract),
    divide: percent(({ accuracy }) => accuracy.divide),
    questions: median(trials.map(({ questions }) => questions)),
    'answered right': percent(({ rightShare }) => rightShare),
    seconds: median(seconds),
    longest: Math.max(...seconds),
  };
}

const byPopulation = (Object.keys(POPULATIONS) as (keyof typeof POPULATIONS)[]).map((name) => {
  const trials = span(1, Number(pupils)).map((pupil) =>
    placementTrial(name, Number(year), `${seed} ${pupil}`),
  );
  return [name, trials] as const;
});
const patterned = byPopulation.flatMap(([name, trials]) => (name === 'scattered' ? [] : trials));
const groups = {
  ...Object.fromEntries(byPopulation),
  'all but scattered': patterned,
  'their slow typists': patterned.filter(({ isSlowTypist }) => isSlowTypist),
  all: byPopulation.flatMap(([, trials]) => trials),
};

console.log(`A simulation of Year ${year}: % of the 121 facts taken rightly as known or not`);
console.table(
  Object.fromEntries(Object.entries(groups).map(([name, trials]) => [name, rowOf(trials)])),
);

import { readFileSync } from 'node:fs';
import { program } from 'commander';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { guesses } from '@/lib/progress/guessing';
import { groupBy, sum } from '@/lib/progress/lists';
import { fitClassEffects, riskPredictor } from '@/lib/progress/prediction';
import type { FactHistory } from '@/lib/progress/tries';
import { mistakeKind, poseFact } from '@/lib/questions/arithmetic';
import type { Fact } from '@/lib/questions/question';
import { pick, seedRandom } from '@/lib/questions/random';
import { skillById } from '@/lib/questions/skills/registry';

const LIMIT_MS = 3000;
const REDRAWS = 1000;

const number = z.coerce.number();
const trialSchema = z.object({
  person: z.string(),
  a: number,
  b: number,
  given: number,
  ms: number,
});
type Trial = z.infer<typeof trialSchema>;

const isRight = ({ a, b, given }: Trial): boolean => given === a * b;
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

const factOf = ({ a, b }: Trial): Fact => ({ skill: 'multiply', item: `${a}-${b}` });

/** Predicts each row from the rows above it, as if everyone were in one class. */
function predictInTurn(trials: Trial[]): number[] {
  const people = new Map<string, FactHistory[]>();
  return trials.map((trial) => {
    const fact = factOf(trial);
    const histories = people.get(trial.person) ?? [];
    const classEffects = fitClassEffects([...people.values()]);
    const predicted = riskPredictor(histories, classEffects, LIMIT_MS)(fact);

    const history = histories.find(({ item }) => item === fact.item) ?? {
      ...fact,
      asked: 0,
      correct: 0,
      tries: [],
    };
    if (history.tries.length === 0) histories.push(history);
    history.tries.push([0, trial.ms, isRight(trial) ? 1 : 0, 0]);
    people.set(trial.person, histories);
    return predicted;
  });
}

interface Scored {
  person: string;
  score: number;
  isPoor: boolean;
}

function scored(trials: Trial[], scores: number[]): Scored[] {
  return trials.map((trial, row) => ({
    person: trial.person,
    score: scores[row] ?? NaN,
    isPoor: !isRight(trial) || trial.ms > LIMIT_MS,
  }));
}

/** The chance that a wrong or slow answer was given a higher score than a quick right one. */
function areaUnderCurve(rows: Scored[]): number {
  const ascending = rows.toSorted((first, second) => first.score - second.score);
  let [wins, goodBelow] = [0, 0];
  for (const tied of groupBy(ascending, ({ score }) => score).values()) {
    const good = tied.filter(({ isPoor }) => !isPoor).length;
    wins += (tied.length - good) * (goodBelow + good / 2);
    goodBelow += good;
  }
  return wins / (goodBelow * (rows.length - goodBelow));
}

/** With the range in which it falls for 95% of like groups, found by redrawing whole people. */
function describeArea(rows: Scored[]): string {
  const people = [...groupBy(rows, ({ person }) => person).values()];
  const random = seedRandom('people');
  const areas = Float64Array.from({ length: REDRAWS }, () =>
    areaUnderCurve(people.flatMap(() => pick(random, people))),
  ).sort();
  const [low, high] = [0.025, 0.975].map((share) => areas[share * REDRAWS]?.toFixed(3));
  return `${areaUnderCurve(rows).toFixed(4)} (${low} to ${high})`;
}

function reportKinds(wrong: Trial[]): void {
  const kinds = wrong.map((trial) => mistakeKind(poseFact(factOf(trial)), `${trial.given}`));
  for (const kind of [...skillById('multiply').mistakes.kinds, 'unexplained']) {
    console.log(`  ${kind}: ${kinds.filter((each) => each === kind).length}`);
  }
  const named = kinds.filter((kind) => kind !== 'unexplained').length;
  console.log(`Given a kind: ${named} of ${wrong.length} (${percent(named / wrong.length)})`);

  for (const [way, label] of ['with as many digits', 'within 10 of the answer'].entries()) {
    const shares = wrong.map((trial) => {
      const question = poseFact(factOf(trial));
      const numbers = guesses(question)[way] ?? [];
      const explained = numbers.filter((guess) => mistakeKind(question, guess) !== 'unexplained');
      return explained.length / numbers.length;
    });
    const mean = sum(shares, (share) => share) / shares.length;
    console.log(`Random wrong numbers ${label}: ${percent(mean)}`);
  }
}

program
  .description('Measure the prediction and the kinds of mistake on real multiplication answers.')
  .argument('<csv>', 'answers in the order given, with the columns person, a, b, given and ms')
  .action((file: string) => {
    const trials = z.array(trialSchema).parse(parse(readFileSync(file), { columns: true }));
    const sizes = trials.map(({ a, b }) => a * b);
    console.log(`AUC for "wrong or over 3 s", ${trials.length} answers`);
    console.log(`  size of the product: ${describeArea(scored(trials, sizes))}`);
    console.log(`  Fact Arcade's model: ${describeArea(scored(trials, predictInTurn(trials)))}`);
    console.log('Kinds of mistake');
    reportKinds(trials.filter((trial) => !isRight(trial)));
  })
  .parse();

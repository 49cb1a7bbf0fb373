import { readFileSync } from 'node:fs';
import { program } from 'commander';
import { parse } from 'csv-parse/sync';
import { z } from 'zod';
import { MISTAKE_KINDS, mistakeKind } from '@/lib/progress/mistakes';
import { guesses } from '@/lib/progress/patterns';
import { fitClassEffects, riskPredictor } from '@/lib/progress/prediction';
import type { FactHistory } from '@/lib/progress/tries';
import type { ArithmeticQuestion } from '@/lib/questions/question';

const LIMIT_MS = 3000;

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

function questionOf({ a, b }: Trial): ArithmeticQuestion {
  return { kind: 'arithmetic', operation: 'multiply', a, b, blank: 'result' };
}

/** Predicts each row from the rows above it, as if everyone were in one class. */
function predictInTurn(trials: Trial[]): number[] {
  const people = new Map<string, FactHistory[]>();
  return trials.map((trial) => {
    const question = questionOf(trial);
    const histories = people.get(trial.person) ?? [];
    const classEffects = fitClassEffects([...people.values()]);
    const predicted = riskPredictor(histories, classEffects, LIMIT_MS)(question);

    const history = histories.find(({ a, b }) => a === trial.a && b === trial.b) ?? {
      ...question,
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

/** The chance that a wrong or slow answer was given a higher score than a quick right one. */
function areaUnderCurve(trials: Trial[], scores: number[]): string {
  const isPoor = trials.map((trial) => !isRight(trial) || trial.ms > LIMIT_MS);
  const poor = scores.filter((_, row) => isPoor[row]);
  const good = scores.filter((_, row) => !isPoor[row]);
  let wins = 0;
  for (const high of poor) for (const low of good) wins += (Math.sign(high - low) + 1) / 2;
  return (wins / (poor.length * good.length)).toFixed(4);
}

function reportKinds(wrong: Trial[]): void {
  const kinds = wrong.map((trial) => mistakeKind(questionOf(trial), trial.given));
  for (const kind of MISTAKE_KINDS) {
    console.log(`  ${kind}: ${kinds.filter((each) => each === kind).length}`);
  }
  const named = kinds.filter((kind) => kind !== 'unexplained').length;
  console.log(`Given a kind: ${named} of ${wrong.length} (${percent(named / wrong.length)})`);

  for (const way of ['sameLength', 'near'] as const) {
    const shares = wrong.map(questionOf).map((question) => {
      const numbers = guesses(question)[way];
      const explained = numbers.filter((guess) => mistakeKind(question, guess) !== 'unexplained');
      return explained.length / numbers.length;
    });
    const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
    const label = way === 'near' ? 'within 10 of the answer' : 'with as many digits';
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
    console.log(`  size of the product: ${areaUnderCurve(trials, sizes)}`);
    console.log(`  Fact Arcade's model: ${areaUnderCurve(trials, predictInTurn(trials))}`);
    console.log('Kinds of mistake');
    reportKinds(trials.filter((trial) => !isRight(trial)));
  })
  .parse();

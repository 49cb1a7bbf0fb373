import { pick, randomFraction, randomInteger, type RandomState } from '@/lib/questions/random';
import { expectedNumber, type Sum, terms } from '@/lib/questions/skills/operations/sum';
import type { Answerer } from './play-out';
import type { MadeUpPupil, Weakness } from './pupils';

/** Ones, twos and fives come easily, and sixes to eights do not. Indexed by the number. */
const DIFFICULTY = [0, 0, 0.1, 0.4, 0.55, 0.25, 0.85, 1, 1, 0.7, 0.05];
/** Adding and subtracting were last year's work. */
const SUMS_DIFFICULTY = 0.1;
const LEARNED_PER_ANSWER = 0.0004;
const LEARNED_PER_SIGHT_OF_A_FACT = 0.035;
const RECALL_MS = 1100;
const WORKING_OUT_MS = 6500;
const KEY_MS = 280;

const isInTables = ({ operation }: Sum): boolean =>
  operation === 'multiply' || operation === 'divide';

function neighbour({ operation, a, b }: Sum, random: RandomState): number {
  const other = a + (a === 1 ? 1 : pick(random, [-1, 1]));
  return operation === 'multiply' ? other * b : other;
}

interface Habit {
  /** How often it strikes where it can. */
  chance: number;
  mistake(question: Sum, random: RandomState): number | false;
}

const HABITS: Partial<Record<Weakness, Habit>> = {
  'neighbouring-sevens': {
    chance: 0.45,
    mistake: (question, random) =>
      question.b === 7 && question.a > 2 && neighbour(question, random),
  },
  'reversed-digits': {
    chance: 0.28,
    mistake(question) {
      const reversed = Number([...String(expectedNumber(question))].reverse().join(''));
      return reversed > 9 && reversed;
    },
  },
  'adds-instead': {
    chance: 0.25,
    mistake: (question) => terms(question).left + terms(question).right,
  },
  'hard-tables': {
    chance: 0.45,
    mistake: (question, random) =>
      Math.min(question.a, question.b) > 5 && neighbour(question, random),
  },
};

/** A pupil's memory for multiplying and dividing, which improves with each answer. */
export function recall(pupil: MadeUpPupil, random: RandomState): Answerer {
  const sightings = new Map<string, number>();
  const habit = pupil.weakness && HABITS[pupil.weakness];
  let answers = 0;

  /** From 0, by heart, to 1, no idea. */
  function doubtAbout(question: Sum): number {
    const { a, b } = question;
    if (!isInTables(question)) return SUMS_DIFFICULTY * (1 - pupil.skill);
    const fact = [a, b].sort().join();
    const seen = sightings.get(fact) ?? 0;
    sightings.set(fact, seen + 1);
    const learned = ++answers * LEARNED_PER_ANSWER + seen * LEARNED_PER_SIGHT_OF_A_FACT;
    const difficulty = Math.sqrt((DIFFICULTY[a] ?? 1) * (DIFFICULTY[b] ?? 1));
    const lack = Math.max(0.03, 1 - pupil.skill - learned * pupil.learning);
    return Math.min(1, lack * (0.3 + 1.3 * difficulty));
  }

  function attempt(question: Sum, doubt: number, tryNumber: number): number {
    const expected = expectedNumber(question);
    // After two misses the game shows the answer.
    if (tryNumber > 2) return expected;
    const habitual =
      habit && isInTables(question) && randomFraction(random) < habit.chance / tryNumber ** 2;
    const mistake = habitual && habit.mistake(question, random);
    if (mistake) return mistake;
    if (randomFraction(random) >= 0.5 * doubt) return expected;
    const miscounted = Math.abs(expected + pick(random, [-2, -1, 1, 2, 3]));
    return randomFraction(random) < 0.3 ? neighbour(question, random) : miscounted;
  }

  return (question, tryNumber) => {
    const doubt = doubtAbout(question);
    const typed = String(attempt(question, doubt, tryNumber));
    const thinkingMs = (RECALL_MS + WORKING_OUT_MS * doubt) * pupil.slowness;
    const firstKeyMs = Math.round((thinkingMs * randomInteger(random, 70, 140)) / 100);
    return { typed, firstKeyMs, lastKeyMs: firstKeyMs + KEY_MS * (typed.length - 1) };
  };
}

import type { ArithmeticQuestion } from '../question';
import { operationSkill } from './operations/skill';
import type { Shown, Skill } from './skill';

/** In the order of the picker and the maps. Rounds and histories store these ids. */
const SKILLS = {
  add: operationSkill('add', '+'),
  subtract: operationSkill('subtract', '−'),
  multiply: operationSkill('multiply', '×'),
  divide: operationSkill('divide', '÷'),
} satisfies Record<string, Skill>;

export const SKILL_IDS = Object.keys(SKILLS);

export function skillById(id: string): Skill {
  if (!SKILL_IDS.includes(id)) throw new RangeError(`There is no skill called "${id}".`);
  return SKILLS[id as keyof typeof SKILLS];
}

export const hasTables = (id: string): boolean => skillById(id).largestTable !== undefined;

export const skillOf = ({ operation }: ArithmeticQuestion): Skill => skillById(operation);

export const show = (question: ArithmeticQuestion, blank = '?'): Shown =>
  skillOf(question).show(question, blank);

import { expect, it } from 'vitest';
import { OPERATIONS } from '@/lib/questions/skills/operations/sum';
import { SKILL_IDS } from '@/lib/questions/skills/registry';
import { everyHint, faultsAmong } from '../support/hints/cases';
import { faultAsShown } from '../support/hints/rendering';
import { untruthInHint } from '../support/hints/truth';

it.each(SKILL_IDS)(
  'keeps every hint of %s true and its answer unsaid, for each support with each mistake',
  (id) => {
    const isOperation = OPERATIONS.some((operation) => operation === id);
    const faults = faultsAmong(
      everyHint(id),
      (question, hint) =>
        faultAsShown(question, hint) ?? (isOperation ? untruthInHint(question, hint) : undefined),
    );
    expect(faults).toEqual([]);
  },
);

import type { Clue, Mark } from './state';
import { expectedGrasp, sharedBy, type Traits } from './traits';

// A Gaussian process classifier, fitted by expectation propagation. It uses only + − × ÷ and the
// square root, which every engine rounds alike: a browser and the server must choose one question.

/** The chance of each mark where the fact is known, and where it is not, up to a common factor. */
const LIKELIHOODS: Record<Mark, [known: number, unknown: number]> = {
  quick: [1, 0.05],
  slow: [0.1, 1],
  missed: [0.1, 1],
  passed: [0.01, 1],
  unclear: [1, 1],
};
const SWEEPS = 3;

/** The normal distribution's share below `z`, nearly, and its density there. */
function normalAt(z: number): { share: number; density: number } {
  const bounded = Math.max(-5, Math.min(z, 5));
  let odds = 1 + (bounded * (1.5976 + 0.0706 * bounded * bounded)) / 1024;
  for (let squaring = 0; squaring < 10; squaring++) odds *= odds;
  const share = odds / (1 + odds);
  return { share, density: share * (1 - share) * (1.5976 + 0.2118 * bounded * bounded) };
}

export const at = (numbers: ArrayLike<number>, index: number): number => numbers[index] as number;

const priorRows = new WeakMap<Traits[], Float64Array[]>();

function priorRow(facts: Traits[], index: number): Float64Array {
  const rows = priorRows.get(facts) ?? [];
  priorRows.set(facts, rows);
  return (rows[index] ??= new Float64Array(
    facts.map((fact) => sharedBy(fact, facts[index] as Traits)),
  ));
}

/** What is believed of the grasp of some facts, as it is narrowed by one clue after another. */
export class Belief {
  readonly means: Float64Array;
  readonly variances: Float64Array;
  private readonly narrowings: { shared: Float64Array; weight: number }[] = [];

  constructor(readonly facts: Traits[]) {
    this.means = new Float64Array(facts.map(expectedGrasp));
    this.variances = new Float64Array(facts.map((fact) => sharedBy(fact, fact)));
  }

  /** The covariance of one fact with each. */
  sharedWith(index: number): Float64Array {
    const { facts } = this;
    const row = priorRow(facts, index).slice();
    for (const { shared, weight } of this.narrowings) {
      const factor = weight * at(shared, index);
      for (let each = 0; each < row.length; each++)
        row[each] = at(row, each) - factor * at(shared, each);
    }
    return row;
  }

  narrow(index: number, { precision, pull }: Site): void {
    const { means, variances } = this;
    const shared = this.sharedWith(index);
    const scale = 1 + precision * at(variances, index);
    const [shift, weight] = [(pull - precision * at(means, index)) / scale, precision / scale];
    for (let each = 0; each < shared.length; each++) {
      means[each] = at(means, each) + shift * at(shared, each);
      variances[each] = at(variances, each) - weight * at(shared, each) * at(shared, each);
    }
    this.narrowings.push({ shared, weight });
  }

  /** Its `share` is the chance that the fact is known. */
  oddsOf(index: number): ReturnType<typeof normalAt> {
    return normalAt(at(this.means, index) / Math.sqrt(at(this.variances, index)));
  }
}

/** A Gaussian stand-in for a clue. */
interface Site {
  precision: number;
  pull: number;
}

/** The stand-in that moves a belief as this mark does. */
function siteFor(mark: Mark, mean: number, variance: number): Site {
  const [known, unknown] = LIKELIHOODS[mark];
  const spread = Math.sqrt(variance);
  const { share, density } = normalAt(mean / spread);
  const ratio = ((known - unknown) * density) / (unknown + (known - unknown) * share);
  // A surprise would widen the belief, which can make the fit swing. It only moves it.
  const shrinks = Math.max(0, Math.min(ratio * (ratio + mean / spread), 0.95));
  const after = variance * (1 - shrinks);
  return {
    precision: 1 / after - 1 / variance,
    pull: (mean + spread * ratio) / after - mean / variance,
  };
}

/** Each clue is read again in the light of the others, which is how a slip comes to be forgiven. */
function sitesFor(facts: Traits[], clues: Clue[]): Site[] {
  const asked = new Belief(clues.map(([cell]) => facts[cell] as Traits));
  const sites = clues.map((): Site => ({ precision: 0, pull: 0 }));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    clues.forEach(([, mark], index) => {
      const old = sites[index] as Site;
      const variance = 1 / (1 / at(asked.variances, index) - old.precision);
      const mean = variance * (at(asked.means, index) / at(asked.variances, index) - old.pull);
      const site = siteFor(mark, mean, variance);
      asked.narrow(index, {
        precision: site.precision - old.precision,
        pull: site.pull - old.pull,
      });
      sites[index] = site;
    });
  }
  return sites;
}

export function beliefAfter(facts: Traits[], clues: Clue[]): Belief {
  const belief = new Belief(facts);
  sitesFor(facts, clues).forEach((site, index) => belief.narrow((clues[index] as Clue)[0], site));
  return belief;
}

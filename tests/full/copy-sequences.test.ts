import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { type Link, MODES } from '@/lib/practice-lms/model';
import { duplicateLink, renameLink } from '@/lib/practice-lms/school';
import { signedInAdmin } from '../support/admin';
import {
  activityOf,
  assignTable,
  dealtTable,
  editActivity,
  eraseCourse,
  offeredTo,
  setUpAtOpening,
  tablePlan,
} from '../support/copies';
import { newCourse, type TestCourse } from '../support/lms-course';
import { useSchool } from '../support/lti';

const RUNS = Number(process.env.COPY_RUNS ?? 12);
const SEED = Number(process.env.COPY_SEED ?? 2027);

const school = useSchool();
let admin;
beforeAll(async () => void (admin = await signedInAdmin(school.server)));

/** A link, and the table that its teacher has every right to expect of it. */
interface Placed {
  course: TestCourse;
  link: Link;
  table: number;
  /** Whether every edit of it and its relatives reached a tag, so that nobody should be asked. */
  family: { isCertain: boolean };
}

const ACTIONS = {
  assign: 1,
  setUp: 1,
  edit: 5,
  duplicate: 4,
  rename: 1,
  copy: 2,
  erase: 1,
  open: 2,
};
const step = fc.record({
  action: fc.constantFrom(...Object.entries(ACTIONS).flatMap(([name, n]) => Array(n).fill(name))),
  target: fc.nat(99),
  // No column; an LMS that is down during an edit; a copy that names no source.
  isAwkward: fc.constantFrom(false, false, true),
});

class Run {
  placed: Placed[] = [];
  asked = 0;
  private lastTable = 0;

  async add(course: TestCourse, how: typeof assignTable, hasColumn: boolean) {
    const table = ++this.lastTable;
    const link = await how(course, table, hasColumn);
    this.placed.push({ course, link, table, family: { isCertain: hasColumn } });
  }

  /** The link deals its own table, or else its teacher is offered that table and chooses it. */
  async open({ course, link, table, family }: Placed) {
    const dealt = await dealtTable(course, link);
    const offered = await offeredTo(school.server, course, link);
    if (offered.length === 0) return expect(dealt).toBe(table);
    this.asked++;
    expect(family.isCertain, 'asked though every tag was right').toBe(false);
    const own = offered.find((offer) => offer.table === table);
    expect((await own?.choose())?.status).toBe(200);
    expect(await dealtTable(course, link)).toBe(table);
    expect(await offeredTo(school.server, course, link)).toEqual([]);
  }

  async edit(one: Placed, isLmsDown: boolean) {
    const { course, link, family } = one;
    if (!(await activityOf(course, link))) await this.open(one);
    const id = await activityOf(course, link);
    one.table = ++this.lastTable;
    family.isCertain &&= !isLmsDown;
    course.lms.interference.fault = ({ service }) =>
      isLmsDown && service === 'columns' ? 'outage' : undefined;
    await editActivity(course, id!, tablePlan(one.table));
    delete course.lms.interference.fault;
  }

  copy(course: TestCourse, namesNoSource: boolean) {
    const copy = course.copy();
    const originals = course.record.links.map((link) => this.placed.find((p) => p.link === link)!);
    // With no id, no column and no source, nothing at all would connect a copy to its original.
    const isTraceable = ({ link }: Placed) => link.custom.activity || course.column(link);
    if (namesNoSource && originals.every(isTraceable)) copy.record.history = [];
    for (const [index, original] of originals.entries()) {
      this.placed.push({ ...original, course: copy, link: copy.record.links[index]! });
    }
  }

  async take({ action, target, isAwkward }) {
    const one = this.placed[target % this.placed.length]!;
    const { course, link } = one;
    if (action === 'assign') await this.add(course, assignTable, !isAwkward);
    if (action === 'setUp') await this.add(course, setUpAtOpening, !isAwkward);
    if (action === 'edit') await this.edit(one, isAwkward);
    if (action === 'open') await this.open(one);
    if (action === 'copy') this.copy(course, isAwkward);
    if (action === 'erase') await eraseCourse(school.server, admin, course);
    if (action === 'rename') renameLink(course.record, link, this.placed.at(-1)!.link.title);
    if (action === 'duplicate') {
      this.placed.push({ ...one, link: duplicateLink(course.lms, course.record, link) });
    }
  }
}

test.each(MODES)(
  'in %s, no link deals another’s settings without its teacher being asked',
  async (mode) => {
    let [asked, checked] = [0, 0];
    const steps = fc.array(step, { minLength: 4, maxLength: 11, size: 'max' });
    const property = fc.asyncProperty(fc.boolean(), steps, async (hasColumn, sequence) => {
      const run = new Run();
      await run.add(newCourse(school[mode], { pupils: 1 }), assignTable, hasColumn);
      for (const each of sequence) await run.take(each);
      for (const one of run.placed.toReversed()) await run.open(one);
      asked += run.asked;
      checked += run.placed.length;
    });
    await fc.assert(property, {
      numRuns: RUNS,
      seed: SEED + MODES.indexOf(mode),
      endOnFailure: true,
    });
    // Both outcomes were met.
    expect(asked).toBeGreaterThan(0);
    expect(checked).toBeGreaterThan(asked);
  },
  RUNS * 15_000,
);

import { beforeAll, expect, test } from 'vitest';
import { WORTH_MS } from '@/lib/games/placement/rules';
import type { Link } from '@/lib/practice-lms/model';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';
import { writeFact } from '@/lib/questions/arithmetic';
import type { OwnProgress } from '@/lib/store/progress/own-progress';
import { signedInAdmin } from '../support/admin';
import { dailyStanding, takePlacement } from '../support/daily';
import { newCourse, type TestCourse } from '../support/lms-course';
import { enrolmentIdOf, ReportReader } from '../support/report-reader';
import { personIdOf } from '../support/school-records';
import { useSite } from '../support/site';

const site = useSite();
let course: TestCourse;
let link: Link;
let pupil: Launched;
let teacher: ReportReader;
let pupilPath: string;
/** One of the 7s that was not asked. */
let seven: { item: string; name: string };

const ownMap = async () => (await readApi<OwnProgress>(pupil, '/api/play/progress')).facts;

beforeAll(async () => {
  course = newCourse(site.lms);
  link = await course.assignDaily({ year: 4 });
  pupil = await course.launch(course.pupil, link);
  await takePlacement(pupil, () => true);
  teacher = await ReportReader.open(course, link);
  pupilPath = teacher.path(`pupils/${await enrolmentIdOf(site.server, link, course.pupil)}`);
  const fact = (await ownMap()).find(
    ({ skill, item, state }) => skill === 'multiply' && item.endsWith('-7') && state === 'inferred',
  )!;
  seven = { item: fact.item, name: writeFact(fact) };
});

test('a pupil’s own map has the inferred facts, none of them fluent, and the day is well begun', async () => {
  const states = (await ownMap()).map(({ state }) => state);
  expect(new Set(states)).toEqual(new Set(['inferred', 'nearly']));
  expect((await dailyStanding(pupil)).week.todayMs).toBe(WORTH_MS);
});

test('the pupil’s page and the parent’s sheet mark them, and explain the mark', async () => {
  for (const path of [pupilPath, `${pupilPath}/report`]) {
    const page = await teacher.page(path);
    expect(page.labels(new RegExp(`^${seven.name}: `)), path).toEqual([
      expect.stringMatching(/Inferred|Probably known/),
    ]);
    expect(page.lists('fact-legend').flat().join(), path).toContain('≈');
  }
});

test('the class’s map and both downloads show them as inferred', async () => {
  const page = await teacher.page(teacher.path('progress'));
  expect(page.labels(new RegExp(`\\(${seven.name}\\)`))).toEqual([
    expect.stringMatching(/^≈.*0 fluent.*1 inferred/),
  ]);
  const tables = await Promise.all(
    ['progress', 'facts'].map((kind) => teacher.csv(teacher.path(`csv?rows=${kind}`))),
  );
  const rows = tables.flat();
  expect(rows.find((row) => row.Fact === seven.name)).toMatchObject({
    Fluent: '0',
    'Inferred, not asked': '1',
  });
  expect(rows.find((row) => row.Pupil === 'Pat Pupil')).toMatchObject({
    Fluent: '0',
    [seven.name]: 'Inferred, not asked',
  });
});

test('a map of days before the placement, or of another activity, has none', async () => {
  const other = await course.assign();
  for (const query of ['to=2020-01-01', `activity=${other.custom.activity}`]) {
    expect((await teacher.page(`${pupilPath}?${query}`)).labels(/: Inferred/), query).toEqual([]);
  }
});

test('a real try outranks what was inferred', async () => {
  const other = parseInt(seven.item);
  const drill = await course.assign({
    settings: { objects: 3 },
    source: { kind: 'arithmetic', tables: [7], min: other, max: other },
  });
  await course.play(course.pupil, drill, { misses: 3 });
  const found = (await ownMap()).filter(
    ({ skill, item }) => skill === 'multiply' && item === seven.item,
  );
  expect(found.map(({ state }) => state)).toEqual(['weak']);
});

test('a pupil’s export holds them', async () => {
  const admin = await signedInAdmin(site.server);
  const response = await admin.post('export', {
    kind: 'person',
    id: await personIdOf(site.server, course.pupil),
  });
  const { rounds } = (await response.json()) as { rounds: { game: string; inferred: unknown }[] };
  expect(rounds.find(({ game }) => game === 'placement')!.inferred).toMatchObject({
    multiply: expect.arrayContaining([seven.item]),
  });
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addGroup } from '@/lib/practice-lms/groups';
import type { Link, Member } from '@/lib/practice-lms/model';
import { readApi } from '@/lib/practice-lms/visitor';
import { dayAt, mondayOf, writeDay } from '@/lib/progress/daily/calendar';
import { factsOf, rungsOf } from '@/lib/progress/ladder/rungs';
import { putOnRung } from '@/lib/store/daily/places';
import type { OwnProgress } from '@/lib/store/progress/own-progress';
import { signedInAdmin } from '../support/admin';
import { tablesHolding } from '../support/catalogue';
import { takePlacement } from '../support/daily';
import { newCourse, type TestCourse } from '../support/lms-course';
import { missing, visitPage } from '../support/lms-play';
import { actorOf } from '../support/lti';
import { playInThePast, shareDatabase } from '../support/past-rounds';
import { enrolmentIdOf, ReportPage, ReportReader } from '../support/report-reader';
import { personIdOf } from '../support/school-records';
import { useSite } from '../support/site';

const DAY_MS = 86_400_000;
const SEVENS = { source: { kind: 'arithmetic' as const, tables: [7] } };
const FACT_CELL = /^\d+ . \d+: /;

const site = useSite();
let letGo: () => Promise<void>;
beforeAll(() => void (letGo = shareDatabase(site.server)));
afterAll(() => letGo());

const overviewOf = (teacher: ReportReader): Promise<ReportPage> =>
  teacher.page(teacher.path('').slice(0, -1));
const toDo = (page: ReportPage): string[] => page.lists('to-do')[0]!;
const daysAgo = (days: number): string =>
  new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 10);

/** The size of a pupil's map, wherever it is shown or counted. */
async function mapSizes(course: TestCourse, link: Link, pupil: Member): Promise<number[]> {
  const teacher = await ReportReader.open(course, link);
  const path = teacher.path(`pupils/${await enrolmentIdOf(site.server, link, pupil)}`);
  const [page, sheet] = [await teacher.page(path), await teacher.page(`${path}/report`)];
  const row = (await teacher.csv(teacher.path('csv?rows=progress'))).find(({ Pupil }) =>
    Pupil!.startsWith(pupil.givenName),
  )!;
  const own = await readApi<OwnProgress>(await course.launch(pupil, link), '/api/play/progress');
  return [
    page.labels(FACT_CELL).length,
    sheet.labels(FACT_CELL).length,
    Number(/map so far: (?:\d+ of )?(\d+)/.exec(sheet.text)![1]),
    Object.entries(row).filter(([heading, state]) => /^\d/.test(heading) && state).length,
    own.facts.length,
  ];
}

describe('a pupil’s map', () => {
  test('holds an infant activity only for a pupil who was given it and opened it', async () => {
    const course = newCourse(site.lms);
    const [pat, penny, pip] = course.pupils as [Member, Member, Member];
    const sevens = await course.assign(SEVENS);
    const infant = await course.assign({
      source: { kind: 'arithmetic', operations: ['add'], tables: [1, 2] },
    });
    for (const pupil of course.pupils) await course.play(pupil, sevens);
    for (const pupil of [penny, pip])
      await readApi(await course.launch(pupil, infant), '/api/play/rounds', {});
    const exempted = await enrolmentIdOf(site.server, infant, pip);
    infant.assignedTo = [addGroup(course.record, 'Infants', [pat, penny]).id];
    await course.launch(course.teacher, infant);
    const exemptions = () =>
      site.server.sql('SELECT FROM exemptions WHERE enrolment_id = $1', [exempted]);
    await expect.poll(exemptions).toHaveLength(1);

    expect(await mapSizes(course, sevens, pat)).toEqual(Array(5).fill(9));
    expect(await mapSizes(course, sevens, penny)).toEqual(Array(5).fill(27));
    expect(await mapSizes(course, sevens, pip)).toEqual(Array(5).fill(9));
    const onFirstScreen = await readApi<OwnProgress>(
      await course.launch(pat, infant),
      '/api/play/progress',
    );
    expect(onFirstScreen.facts).toHaveLength(27);
    const teacher = await ReportReader.open(course, sevens);
    const cells = (await teacher.page(teacher.path('progress'))).labels(/\(1 \+ 1\)/);
    expect(cells).toEqual([expect.stringMatching(/ 1 unseen$/)]);
  });

  test('in daily practice holds their rung and the way up to it, and a hard placement flags nobody', async () => {
    const course = newCourse(site.lms);
    const link = await course.assignDaily({ order: 'england', year: 4 });
    await takePlacement(await course.launch(course.pupil, link), () => false);
    const [id, ladder] = [await enrolmentIdOf(site.server, link, course.pupil), rungsOf('england')];
    const teacher = actorOf(await course.launch(course.teacher, 'picker'));
    expect((await overviewOf(await ReportReader.open(course, link))).lists('needs')).toEqual([]);
    for (const reached of [9, 2]) {
      await putOnRung(teacher, link.custom.activity!, [id], ladder[reached - 1]!.id);
      const size = factsOf(ladder.slice(0, reached)).length;
      expect(await mapSizes(course, link, course.pupil)).toEqual(Array(5).fill(size));
    }
  });
});

describe('the overview', () => {
  let course: TestCourse;
  let link: Link;
  let teacher: ReportReader;
  let foxesId: string;

  // Pat, Penny and Pip miss the 7s, the fourth and fifth do not, the sixth has stopped and the last has not begun.
  beforeAll(async () => {
    course = newCourse(site.lms, { pupils: 7, mode: 'canvas' });
    foxesId = addGroup(course.record, 'Foxes', course.pupils.slice(0, 2)).id;
    link = await course.assign(SEVENS);
    for (const [index, pupil] of course.pupils.entries()) {
      const launched = await course.launch(pupil, link);
      for (const days of [[20, 19, 3, 2], [20, 19], []][Math.max(0, index - 4)]!) {
        const misses = index < 3 && days < 10 ? 9 : 0;
        await playInThePast(launched, Date.now() - days * DAY_MS, missing({ misses }));
      }
    }
    teacher = await ReportReader.open(course, link);
  });

  test('opens with whom to teach what, and who has not practised', async () => {
    const page = await overviewOf(teacher);
    expect(page.text.indexOf('This week')).toBeLessThan(page.text.indexOf('Needs attention'));
    expect(toDo(page)).toEqual([
      expect.stringMatching(
        /^Take these three for the 7s: Pat Pupil, Penny Pupil, and Pip Pupil\. Most missed: /,
      ),
      'Check on this pupil, who has not practised for a week or more: Number 6 Pupil.',
      'Help this pupil get started: Number 7 Pupil.',
    ]);
  });

  test('links to a lesson for that group, with a picture and words for each fact that it names', async () => {
    const page = await overviewOf(teacher);
    const lesson = await teacher.page(page.links(/Mini-lesson/)[0]);
    expect(lesson.text).toContain('Ten minutes with Pat Pupil, Penny Pupil, and Pip Pupil.');
    const facts = toDo(page)[0]!
      .match(/\d × 7/g)!
      .sort();
    expect(lesson.lists('lesson-strategies')[0]!.sort()).toEqual(
      facts.map((fact) =>
        expect.stringMatching(`^${fact} = \\?Say: .+ ${fact} = ${parseInt(fact) * 7}`),
      ),
    );
    expect(lesson.labels(/dots|frames|line|family/i)).toHaveLength(3);
    expect(lesson.lists('lesson-practice')[0]).toContain(
      `${facts[0]} = ? (${parseInt(facts[0]) * 7})`,
    );
    expect((await teacher.page(teacher.path('lessons/add-7'))).text).toContain('Nobody needs this');
    expect((await visitPage(teacher.launched, teacher.path('lessons/sevens'))).status).toBe(404);
  });

  test('goes by the chosen days', async () => {
    const before = await teacher.page(teacher.path(`progress?to=${daysAgo(17)}`));
    expect(toDo(before)[0]).toBe('No table needs a lesson. Let them keep practising.');
    const since = await teacher.page(teacher.path(`progress?from=${daysAgo(5)}`));
    expect(since.links(/Mini-lesson/)).toEqual([
      teacher.path(`lessons/multiply-7?from=${daysAgo(5)}`),
    ]);
  });

  test('names only a limited teacher’s own pupils, in the lesson and the parents’ sheets too', async () => {
    const member = course.enrol({ role: 'assistant', groupIds: [foxesId], limited: true });
    const assistant = await course.launch(member, link);
    const read = async (path: string) =>
      (await visitPage(assistant, teacher.path(path).replace(/\/$/, ''))).text();
    expect(await read('')).toContain('Take these two for the 7s');
    for (const path of ['', 'lessons/multiply-7', 'progress/parents']) {
      expect(new Set((await read(path)).match(/\w+(?= Pupil\b)/g)), path).toEqual(
        new Set(['Pat', 'Penny']),
      );
    }
  });

  test('after one round says that it is too early, and marks what rests on little', async () => {
    const small = newCourse(site.lms);
    const drill = await small.assign({ ...SEVENS, settings: { objects: 3 } });
    await small.play(small.pupil, drill);
    const reader = await ReportReader.open(small, drill);
    const overview = await overviewOf(reader);
    expect(toDo(overview)[0]).toMatch(/^It is too early to say who needs a lesson/);
    expect(overview.text).toMatch(/too few answers yet to say who needs help.*100% \(1 pupil\)/);
    const progress = await reader.page(reader.path('progress'));
    expect(progress.labels(/Too few/)).toEqual(Array(3).fill(expect.stringMatching(/^1\/1 \(/)));
    expect(progress.text).toMatch(/◇ rests on too few.*Pat Pupil0300100% \(3 answers\)/);
    expect((await reader.page()).text).toMatch(
      /Class accuracy100% \(1 pupil\).*100% \(3 answers\)/,
    );
    const own = await reader.page(progress.links(/^Pat/).at(-1));
    expect(own.labels(/from one answer$/)).toHaveLength(3);
    expect((await teacher.page(teacher.path('progress'))).text).not.toMatch(
      /Too few|\(\d+ answers?\)/,
    );
  });

  test('names who is behind with daily practice, though they play other things', async () => {
    const { custom } = await course.assignDaily();
    const monday = mondayOf(dayAt(Date.now(), 'UTC'));
    const term = {
      firstDay: writeDay(monday - 14),
      weeks: [14, 7, 0].map((days) => writeDay(monday - days)),
    };
    const id = await enrolmentIdOf(site.server, link, course.pupil);
    await site.server.sql(
      `WITH daily AS (UPDATE activities SET term = $2 WHERE id = $1 RETURNING id, course_id),
       joined AS (UPDATE enrolments SET joined_at = '2020-01-01' FROM daily WHERE enrolments.course_id = daily.course_id RETURNING enrolments.id)
       INSERT INTO practice_periods (enrolment_id, activity_id, starts_at, asked, correct, answer_ms, played_ms, work_ms)
       SELECT id, $1, date_trunc('day', now()) - days * interval '1 day', 0, 0, 0, 0, 300000
       FROM joined, generate_series(2, 4) days WHERE id <> $3`,
      [custom.activity, term, id],
    );
    expect(toDo(await overviewOf(teacher))).toContain(
      'Remind this pupil, who did under half of the last seven days’ practice: Pat Pupil.',
    );
  });
});

test('a parent’s sheet boasts of no fact that it sets for home, and of no gain on a week of nothing', async () => {
  const course = newCourse(site.lms);
  const only = (other: number, table: number) =>
    course.assign({
      settings: { objects: 3 },
      source: { kind: 'arithmetic', tables: [table], min: other, max: other },
    });
  const plays = [
    [await only(7, 8), 0],
    [await only(6, 8), 0],
    [await only(8, 7), 3],
  ] as const;
  for (const [link, misses] of plays) {
    const launched = await course.launch(course.pupil, link);
    for (const days of [15, 3, 2])
      await playInThePast(launched, Date.now() - days * DAY_MS, missing({ misses }));
  }
  const [[link]] = plays;
  const teacher = await ReportReader.open(course, link);
  const id = await enrolmentIdOf(site.server, link, course.pupil);
  const sheet = await teacher.page(teacher.path(`pupils/${id}/report`));
  expect(sheet.lists('sheet-facts')).toEqual([['8 × 7 = 56']]);
  expect(sheet.text).toMatch(/knows 2 number facts by heart\.Ask for 6\s×\s8, and see!/);
});

describe('a teacher’s comment', () => {
  async function setUp() {
    const course = newCourse(site.lms);
    const link = await course.assign();
    await course.play(course.pupil, link);
    const teacher = await ReportReader.open(course, link);
    const id = await enrolmentIdOf(site.server, link, course.pupil);
    const save = (text: string, query = '') => teacher.api(`comments/${id}${query}`, { text });
    return { course, link, save, sheet: () => teacher.page(teacher.path(`pupils/${id}/report`)) };
  }

  test('stays text, and past its limits is refused with the reason', async () => {
    const { save, sheet } = await setUp();
    for (const text of ['é'.repeat(500), 'a\r\n'.repeat(6), "<b>{name}</b> & 'co'"]) {
      expect((await save(text)).status).toBe(200);
    }
    for (const text of ['é'.repeat(501), 'a\n'.repeat(7)]) {
      const refused = await save(text);
      expect([refused.status, (await refused.json()).message]).toEqual([
        400,
        expect.stringContaining('500 characters, on 6 lines'),
      ]);
    }
    expect((await save('a\0')).status).toBe(400);
    expect((await sheet()).text).toContain("From the teacher<b>{name}</b> & 'co'");
  });

  test('is exported and backed up with its pupil, and erased with them', async () => {
    const { course, link, save } = await setUp();
    const text = 'Tried hard with the sevens';
    await save(text);
    await course.launch(course.pupils[1]!, link);
    const admin = await signedInAdmin(site.server);
    const [own, other] = await Promise.all(
      course.pupils.slice(0, 2).map((pupil) => personIdOf(site.server, pupil)),
    );
    const exported = async (id: string) =>
      (await admin.post('export', { kind: 'person', id })).text();
    expect(await exported(own!)).toContain(text);
    expect(await exported(other!)).not.toContain(text);
    const file = join(site.server.dataDir, 'school.backup');
    await site.server.cli('backup', file);
    expect(String(gunzipSync(readFileSync(file)))).toContain(text);
    await admin.act('erase', { kind: 'person', id: own, confirm: 'erase' });
    expect(await tablesHolding(site.server, [text])).toEqual([]);
  });
});

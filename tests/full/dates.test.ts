import { describe, expect, it } from 'vitest';
import type { Opening } from '@/lib/play/protocol';
import { isLate } from '@/lib/practice-lms/gradebook';
import type { Link, Member, Mode } from '@/lib/practice-lms/model';
import { addColumn, addLink } from '@/lib/practice-lms/school';
import { type Launched, readApi } from '@/lib/practice-lms/visitor';
import { inHours } from '../support/dates';
import { newCourse, type Plan, type TestCourse } from '../support/lms-course';
import { missing, playMaze, visitPage } from '../support/lms-play';
import { abandonMaze } from '../support/part-rounds';
import { ReportReader } from '../support/report-reader';
import { useSite } from '../support/site';

const site = useSite();
const [PAST, SOON, LATER] = [inHours(-2), inHours(2), inHours(48)];

async function assign(mode: Mode, plan?: Plan) {
  const course = newCourse(site.lms, { mode });
  const link = await course.assign(plan);
  const [pat, penny, pip] = course.pupils as [Member, Member, Member];
  return { course, link, pat, penny, pip };
}

const scheduleOf = async (launched: Launched) =>
  (await readApi<Opening>(launched, '/api/play/opening')).schedule;

/** Each pupil's lateness, once the class report, their own page and the summary agree on it. */
async function handedIn(course: TestCourse, link: Link): Promise<string[]> {
  const teacher = await ReportReader.open(course, link);
  await expect.poll(async () => (await teacher.page()).table('Class').length).toBe(3);
  const shown = (await teacher.page()).table('Class').map((row) => row['Handed in'] ?? '');
  const summary = await teacher.csv(teacher.path('csv?rows=summary'));
  expect(summary.map((row) => row['Handed in'])).toEqual(shown);
  for (const [index, { givenName }] of course.pupils.entries()) {
    const { text } = await teacher.pupilPage(new RegExp(`^${givenName} `));
    expect(/Overdue|Late|On time|Not due yet/.exec(text)?.[0] ?? '').toBe(shown[index]);
  }
  return shown;
}

async function editPageText(course: TestCourse, link: Link): Promise<string> {
  const teacher = await ReportReader.open(course, link);
  return (await teacher.page(`${teacher.launched.destination.pathname}/edit`)).text;
}

describe('in Canvas', () => {
  it('a pupil gets their own dates, and loses them when Canvas does', async () => {
    const { course, link, pat, penny } = await assign('canvas');
    const own = { dueAt: LATER, lockAt: null };
    Object.assign(link, { dueAt: SOON, lockAt: LATER, overrides: { [penny.id]: own } });
    const pats = await course.launch(pat, link);
    expect(await scheduleOf(await course.launch(penny, link))).toMatchObject(own);
    await course.launch(course.teacher, link);
    expect(await scheduleOf(pats)).toMatchObject({ dueAt: SOON, lockAt: LATER });

    Object.assign(link, { dueAt: null, lockAt: null });
    const none = { dueAt: null, lockAt: null };
    expect(await scheduleOf(await course.launch(pat, link))).toMatchObject(none);
  });

  it('lateness is by each pupil’s date, and follows a change that they have not seen', async () => {
    const { course, link, pat, penny } = await assign('canvas');
    Object.assign(link, { dueAt: PAST, overrides: { [penny.id]: { dueAt: SOON, lockAt: null } } });
    await course.play(pat, link);
    await course.play(penny, link);
    // Pip has not launched, and for all that the tool knows has the later date.
    expect(await handedIn(course, link)).toEqual(['Late', 'On time', 'Not due yet']);
    const column = course.column(link);
    await expect
      .poll(() => [pat, penny].every(({ id }) => column.grades[id]?.submittedAt))
      .toBe(true);
    expect([pat, penny].map((pupil) => isLate(course.record, column, pupil))).toEqual([
      true,
      false,
    ]);
    link.overrides = {};
    expect(await handedIn(course, link)).toEqual(['Late', 'Late', 'Overdue']);
    link.dueAt = LATER;
    expect(await handedIn(course, link)).toEqual(['On time', 'On time', 'Not due yet']);
    link.dueAt = null;
    expect(await handedIn(course, link)).toEqual(['', '', '']);
  });

  it('a page left open plays for practice after the lock that keeps others out', async () => {
    const { course, link, pat, penny } = await assign('canvas');
    // By the LMS's clock the lock is still ahead, so that one pupil gets in.
    link.lockAt = new Date(Date.now() - 5000).toISOString();
    site.lms.clockSkewMs = -30_000;
    const open = await course.launch(pat, link).finally(() => (site.lms.clockSkewMs = 0));
    await expect(course.launch(penny, link)).rejects.toThrow('locked');
    expect((await playMaze(open)).standing).toMatchObject({ grade: null, isPractice: true });

    link.lockAt = LATER;
    expect((await course.play(pat, link)).standing?.grade).toBe(1);
  });

  it('dates chosen in a module’s picker become the assignment’s, which rule from then on', async () => {
    const course = newCourse(site.lms, { mode: 'canvas' });
    const [pat, dates] = [course.pupil, { dueAt: SOON, lockAt: LATER }];
    const link = await course.assign(
      { dates },
      { placement: 'link_selection' },
      '?assignment=true',
    );
    expect(link).toMatchObject({ dueAt: SOON, lockAt: LATER });
    link.lockAt = null;
    expect(await scheduleOf(await course.launch(pat, link))).toMatchObject({ lockAt: null });
    expect(await editPageText(course, link)).toContain('Set them in Canvas');
  });

  it.each<[string, (course: TestCourse, link: Link) => unknown]>([
    ['a plain link in a module', (course) => (course.record.columns = [])],
    [
      'a link placed without the date parameters',
      (_, link) => {
        const fields = Object.entries(link.custom);
        link.custom = Object.fromEntries(fields.filter(([, value]) => !/^\$Canvas/.test(value)));
      },
    ],
  ])('%s has the dates of its plan', async (_, change) => {
    const { course, link, pat } = await assign('canvas', { dates: { dueAt: SOON } });
    link.dueAt = LATER;
    await course.launch(pat, link);
    change(course, link);
    expect(await editPageText(course, link)).not.toContain('Set them in Canvas');
    expect(await scheduleOf(await course.launch(pat, link))).toMatchObject({ dueAt: SOON });
  });

  it('an assignment that is set up at its first opening keeps Canvas’s dates', async () => {
    const course = newCourse(site.lms, { mode: 'canvas' });
    const { custom } = await course.assign();
    const fields = Object.entries(custom).filter(([, value]) => value.startsWith('$'));
    const link = addLink(site.lms, course.record, { custom: Object.fromEntries(fields) });
    addColumn(site.lms, course.record, { linkId: link.id, label: 'Sums', scoreMaximum: 10 });
    link.dueAt = '2030-05-06T07:08:00.000Z';
    const picker = await course.launch(course.teacher, link);
    expect(picker.destination.searchParams.has('lmsDates')).toBe(true);
    const { location } = await readApi<{ location: string }>(picker, '/api/assign', { title: 'A' });
    expect(await (await visitPage(picker, location)).text()).toContain('Due May 6, 2030');
  });
});

describe('in Moodle', () => {
  it('work is late by when it was first finished, and overdue until it is', async () => {
    const plan = { title: 'Sums', grading: { requiredRounds: 2 } };
    const { course, link, pat, penny, pip } = await assign('moodle', plan);
    await course.play(pat, link);
    await course.play(pat, link, { misses: 2 });
    await course.play(penny, link);
    const teacher = await course.launch(course.teacher, 'picker');
    const edit = (dates: Plan['dates']) =>
      readApi(teacher, `/api/assign/activities/${link.custom.activity}`, { ...plan, dates });
    // Pat's work is moved to before the due date.
    await site.server.sql(
      `UPDATE results SET completed_at = completed_at - interval '3 h' WHERE activity_id = $1`,
      [link.custom.activity],
    );
    await edit({ dueAt: PAST });
    await course.play(pat, link);
    await course.play(penny, link);
    await course.play(pip, link);
    await abandonMaze(await course.launch(pip, link), 2, missing());
    await edit({ dueAt: PAST, lockAt: PAST });
    await course.play(pip, link);
    await course.play(pip, link);
    expect(await handedIn(course, link)).toEqual(['On time', 'Late', 'Overdue']);

    const reader = await ReportReader.open(course, link);
    const report = await reader.page();
    expect(report.figures).toMatchObject({ Late: 'Penny Pupil', Overdue: 'Pip Pupil' });
    const rounds = (await reader.pupilPage(/^Pip /)).table('Rounds').map((row) => row.Round);
    expect(rounds).toEqual(['3 Practice', '2 Partly practice', '1']);
    const download = await reader.csv(reader.path('csv?rows=rounds'));
    expect(download.slice(-3).map((row) => row.Practice)).toEqual(['no', 'partly', 'yes']);
    const summary = await reader.csv(reader.path('csv?rows=summary'));
    expect([report.table('Class')[2]!.Rounds, summary[2]!['Rounds finished']]).toEqual(['1', '1']);
  });

  it('a copy in another course has no dates', async () => {
    const { course, link, pat } = await assign('moodle', { dates: { lockAt: PAST } });
    expect(await scheduleOf(await course.launch(pat, link))).toMatchObject({ lockAt: PAST });
    const copy = course.copy();
    const launched = await copy.launch(copy.pupil, copy.record.links[0]!);
    expect(await scheduleOf(launched)).toMatchObject({ lockAt: null });
  });
});

import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { newCourse } from '../../support/lms-course';
import { visitPage } from '../../support/lms-play';
import { ReportReader } from '../../support/report-reader';
import { useSite } from '../../support/site';

const site = useSite();

test('a download is UTF-8 for Excel, and nothing that people wrote runs as a formula', async () => {
  const course = newCourse(site.lms, { pupils: 0 });
  const names = ['=1+1', '+SUM(A1)', '-2+3', '@x', 'Zoë "Z", Jr;=1'];
  const link = await course.assign({ title: '=HYPERLINK("a")\r\n=2 ✨' });
  for (const givenName of names)
    await course.play(course.enrol({ givenName, familyName: '' }), link);
  const teacher = await ReportReader.open(course, link);

  for (const rows of ['answers', 'rounds', 'summary']) {
    const response = await visitPage(
      teacher.launched,
      teacher.path(`csv?rows=${rows}&activity=${link.custom.activity}`),
    );
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(response.headers.get('content-disposition')).toMatch(
      /^attachment; filename\*=UTF-8''HYPERLINK-a-2-[\w-]+\.csv$/,
    );
    const bytes = Buffer.from(await response.arrayBuffer());
    expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    const lines = parse(bytes, { bom: true, record_delimiter: '\r\n', from: 2 });
    expect(lines.flat().filter((cell) => /^[=+\-@\t\r]/.test(cell))).toEqual([]);
    expect(new Set(lines.map(([name]) => name))).toEqual(
      new Set(["'=1+1", "'+SUM(A1)", "'-2+3", "'@x", 'Zoë "Z", Jr;=1']),
    );
  }
});

test.each([
  ['fr-FR,fr;q=0.9', ';', '1,25'],
  ['es-MX', ',', '1.25'],
  ['*', ',', '1.25'],
])(
  'a device set to %s gets the separator %s and decimals like %s',
  async (language, delimiter, decimal) => {
    const course = newCourse(site.lms);
    const link = await course.assign();
    await course.play(course.pupil, link, { answerMs: 1250 });
    const teacher = await ReportReader.open(course, link);
    const response = await fetch(site.server.url + teacher.path('csv'), {
      headers: { cookie: teacher.launched.cookie, 'accept-language': language },
    });
    expect(parse(await response.text(), { delimiter })[1]!.at(-3)).toBe(decimal);
  },
);

test('dates are whole days in the teacher’s time zone, a change of clocks included', async () => {
  const course = newCourse(site.lms);
  const link = await course.assign();
  // New York's clocks went forward on 8 March 2026.
  const moments = ['03-08T04:59:59', '03-08T05:00:00', '03-09T03:59:59', '03-09T04:00:00'];
  for (const moment of moments) {
    const { roundId } = await course.play(course.pupil, link);
    await site.server.sql(
      `WITH moved AS (UPDATE answers SET answered_at = $2 WHERE round_id = $1)
       UPDATE rounds SET started_at = $2, played_at = $2 WHERE id = $1`,
      [roundId, `2026-${moment}Z`],
    );
  }
  const teacher = await ReportReader.open(course, link);
  teacher.launched.cookie += '; time-zone=America/New_York';
  const download = (rows: string): ReturnType<ReportReader['csv']> =>
    teacher.csv(teacher.path(`csv?rows=${rows}&activity=&from=2026-03-08&to=2026-03-08`));

  expect((await download('answers')).map((row) => row['Answered (America/New_York)'])).toEqual([
    ...Array<string>(9).fill('2026-03-08 00:00:00'),
    ...Array<string>(9).fill('2026-03-08 23:59:59'),
  ]);
  expect((await download('rounds')).map((row) => row.Round)).toEqual(['2', '3']);
  expect((await download('summary'))[0]).toMatchObject({ 'Rounds finished': '2', Asked: '18' });
});

test('a long history comes out whole and in order, for one activity or the course', async () => {
  const course = newCourse(site.lms, { pupils: 2 });
  const [first, second] = [
    await course.assign({ title: 'First' }),
    await course.assign({ title: 'Second' }),
  ];
  await course.play(course.pupil, second);
  for (const pupil of course.pupils) await course.play(pupil, first);
  await site.server.sql(
    `INSERT INTO rounds SELECT (jsonb_populate_record(rounds, jsonb_build_object('id', gen_random_uuid(), 'number', later))).*
     FROM rounds, generate_series(2, 250) later WHERE activity_id = $1`,
    [first.custom.activity],
  );
  const teacher = await ReportReader.open(course, first);
  const listed = async (query: string): Promise<string[]> =>
    (await teacher.csv(teacher.path(`csv?rows=rounds${query}`))).map(
      (row) => `${row.Activity} ${row.Pupil} ${row.Round}`,
    );

  const ofFirst = ['Pat', 'Penny'].flatMap((name) =>
    Array.from({ length: 250 }, (_, index) => `First ${name} Pupil ${index + 1}`),
  );
  expect(await listed(`&activity=${first.custom.activity}`)).toEqual(ofFirst);
  expect(await listed('')).toEqual([...ofFirst, 'Second Pat Pupil 1']);

  const page = await teacher.pupilPage(/Pat/);
  expect(
    page
      .table('Accuracy by round')
      .map((row) => row.Round)
      .slice(-2),
  ).toEqual(['235–243', '244–250']);
  const [pupilPath] = (await teacher.page()).links(/Pat/);
  const lastPage = await teacher.page(`${pupilPath}?rounds=13`);
  expect(lastPage.table('Rounds').map((row) => Number(row.Round))).toEqual([
    10, 9, 8, 7, 6, 5, 4, 3, 2, 1,
  ]);
});

test('a bad date, kind or activity is refused with its cause', async () => {
  const [course, other] = [newCourse(site.lms), newCourse(site.lms)];
  const teacher = await ReportReader.open(course, await course.assign());
  const refusals = {
    'from=2026-02-30': [400, /^from: /],
    'to=0001-01-01': [400, /^to: /],
    'rows=everything': [400, /^rows: /],
    'activity=%00': [404, /no such activity/],
    [`activity=${(await other.assign()).custom.activity}`]: [404, /no such activity/],
  } as const;
  for (const [query, [status, cause]] of Object.entries(refusals)) {
    const response = await visitPage(teacher.launched, teacher.path(`csv?${query}`));
    expect([query, response.status, await response.text()]).toEqual([
      query,
      status,
      expect.stringMatching(cause),
    ]);
  }
});

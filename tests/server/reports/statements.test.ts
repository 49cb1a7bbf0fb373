import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { routeToNearestObject } from '@/lib/games/maze/routes';
import type { MazeState } from '@/lib/games/maze/rules';
import type { OpenRound } from '@/lib/play/protocol';
import { readApi } from '@/lib/practice-lms/visitor';
import { knownMigrations, MIGRATIONS_FOLDER } from '@/lib/store/database/migrate';
import { newCourse } from '../../support/lms-course';
import { playMaze } from '../../support/lms-play';
import { ReportPage, ReportReader } from '../../support/report-reader';
import { makeSet } from '../../support/sets';
import { useSite } from '../../support/site';

const site = useSite();

test('a question with several right choices is one row, also for answers stored before', async () => {
  const course = newCourse(site.lms, { pupils: 12 });
  const choices = ['😀', 'b', 'Ｚ', 'Z', 'no'].map((text) => ({ text, right: text !== 'no' }));
  const { setId } = await makeSet(await course.launch(course.teacher, 'picker'), [
    { kind: 'choice', prompt: 'Which?', choices },
  ]);
  const link = await course.assign({ source: { kind: 'set', setId } });
  for (const [index, member] of course.pupils.entries()) {
    const pupil = await course.launch(member, link);
    const round = await readApi<OpenRound>(pupil, '/api/play/rounds', {});
    const answer = { type: 'answer', typed: index % 3 ? 'b' : 'no', firstKeyMs: 0, lastKeyMs: 0 };
    const moves = [...routeToNearestObject(round.state as MazeState), answer];
    const batch = { from: 0, moves: moves.map((move) => ({ ...move, at: 0 })) };
    await readApi(pupil, `/api/play/rounds/${round.id}/moves`, batch);
  }
  const teacher = await ReportReader.open(course, link);
  const rows = async (): Promise<unknown[]> => (await teacher.page()).table('Questions');
  expect(await rows()).toMatchObject([
    { 'Right answer': 'Z | b | Ｚ | 😀', Asked: '12', Missed: '4' },
  ]);

  const stored = (): Promise<unknown[]> =>
    Promise.all(
      ['answers', 'question_summaries'].map((table) =>
        site.server.sql(`SELECT * FROM ${table} stored ORDER BY stored`),
      ),
    );
  const asSavedNow = await stored();
  // The first release stored whichever right choice the shuffle put first.
  await site.server.sql(
    `UPDATE answers
     SET expected = jsonb_path_query_first(deck, '$[0].choices[*] ? (@.right == true).text') #>> '{}'
     FROM rounds WHERE rounds.id = round_id AND question_id IS NOT NULL`,
  );
  await site.server.cli('summaries', 'rebuild');
  expect((await rows()).length).toBeGreaterThan(1);
  const migration = knownMigrations().find((name) => name.endsWith('right-choices'));
  await site.server.sql(readFileSync(`${MIGRATIONS_FOLDER}/${migration}.sql`, 'utf8'));
  expect(await stored()).toEqual(asSavedNow);
});

test('a page past the end of a list shows its last page', async () => {
  const course = newCourse(site.lms, { pupils: 1 });
  const link = await course.assign();
  await course.play(course.pupil, link, { misses: 2 });
  const teacher = await ReportReader.open(course, link);
  const [pupilPath] = (await teacher.page()).links(/Pat Pupil/);
  const page = await teacher.page(`${pupilPath}?errors=5&rounds=9`);
  expect(page.table('Every error, as typed')).toHaveLength(2);
  expect(page.table('Rounds')).toHaveLength(1);
  const questions = await teacher.page(`${teacher.launched.destination.pathname}/questions?page=3`);
  expect(questions.table('Questions')).toHaveLength(9);
});

test('an error links to its own moment in the replay', async () => {
  const course = newCourse(site.lms, { pupils: 1 });
  const link = await course.assign();
  const { roundId } = await course.play(course.pupil, link, { misses: 1 });
  const [{ move, item }] = (await site.server.sql(
    'SELECT move_number AS move, item FROM answers WHERE round_id = $1 AND NOT correct',
    [roundId],
  )) as [{ move: number; item: string }];
  const teacher = await ReportReader.open(course, link);
  const address = teacher.path(`rounds/${roundId}?move=${move}`);
  expect((await teacher.pupilPage(/Pat/)).links(/^Round 1$/)).toEqual([address]);
  const atFact = await teacher.page(teacher.path(`progress/multiply-${item}`));
  expect((await teacher.page(atFact.links(/Pat/)[0])).links(/\d:\d\d/)).toContain(address);
});

test('the refused grade of a pupil who has left shows on the report and the overview', async () => {
  const course = newCourse(site.lms, { pupils: 2, mode: 'canvas' });
  const link = await course.assign({ title: 'Sevens' });
  const leaver = await course.launch(course.pupil, link);
  course.pupil.active = false;
  await playMaze(leaver);
  const teacher = await ReportReader.open(course, link);
  await expect
    .poll(async () => (await teacher.page()).text)
    .toMatch(/1 grade is not in the gradebook.*Pat Pupil \(no longer in this course\)/);
  const overview = await teacher.page(teacher.path('').slice(0, -1));
  expect(overview.text).toMatch(/Sevens: 1 grade is not in the gradebook.*Pat Pupil/);
});

test('dates, decimals and separators follow the browser’s region', async () => {
  const course = newCourse(site.lms, { pupils: 1 });
  const link = await course.assign();
  const { roundId } = await course.play(course.pupil, link, { answerMs: 1200 });
  await site.server.sql(`UPDATE rounds SET played_at = '2026-03-04T15:30Z' WHERE id = $1`, [
    roundId,
  ]);
  const teacher = await ReportReader.open(course, link);
  const { cookie, destination } = teacher.launched;
  const read = async (path: string, languages: string): Promise<string> => {
    const headers = { cookie, 'accept-language': languages };
    return (await fetch(new URL(path, destination), { headers })).text();
  };
  const shown = async (lang: string, languages: string): Promise<string> =>
    new ReportPage(await read(`?lang=${lang}`, languages)).text;

  expect(await shown('en', 'en-GB,en;q=0.9')).toContain('4 Mar, 15:30');
  expect(await shown('en', 'cy,en-GB;q=0.8')).toContain('4 Mar, 15:30');
  expect(await shown('en', 'en-US,en-GB;q=0.8')).toContain('Mar 4, 3:30 PM');
  expect(await shown('es', 'es-419,es;q=0.9')).toContain('1.2 s');
  expect(await shown('es', 'en-US,;;=,es-')).toContain('1,2 s');
  for (const [languages, delimiter, decimal] of [
    ['es-419,es;q=0.9', ',', '1.2'],
    ['es-ES', ';', '1,2'],
    ['en;q=0.5,sr-Latn-RS', ';', '1,2'],
    ['e,*', ',', '1.2'],
  ] as const) {
    const lines = parse(await read(teacher.path('csv'), languages), { delimiter });
    expect(lines[1]!.at(-3), languages).toBe(decimal);
  }
});

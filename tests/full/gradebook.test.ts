import { describe, expect, onTestFinished, test } from 'vitest';
import {
  enterMark,
  isComplete,
  isLate,
  removeColumn,
  restoreCourse,
  submissionLink,
} from '@/lib/practice-lms/gradebook';
import { type Mode, MODES } from '@/lib/practice-lms/model';
import type { PickerForm } from '@/lib/practice-lms/protocol/picker-form';
import { ALL_SCOPES, GRADE_SCOPES } from '@/lib/practice-lms/protocol/vocabulary';
import { addColumn, shownScore, toolOf } from '@/lib/practice-lms/school';
import { columnUrl } from '@/lib/practice-lms/services/addresses';
import { failOnce, followLink } from '../support/gradebook';
import { startLms } from '../support/lms';
import { newCourse, type Plan, TestCourse } from '../support/lms-course';
import { playMaze, visitPage } from '../support/lms-play';
import { actorOf, pageOf, useSchool } from '../support/lti';
import { restoreRelease } from '../support/release';
import { ReportPage } from '../support/report-reader';
import { TetriGame } from '../support/tetri-games';

const school = useSchool();
const NO_GRADE: Plan = { grading: { measure: 'none' } };
const TETRI: Plan = {
  game: 'tetri',
  settings: { questionEvery: 1, goal: { kind: 'questions', amount: 3 } },
};

async function assigned(mode: Mode, plan?: Plan, form?: Partial<PickerForm>, query?: string) {
  const course = newCourse(school[mode]);
  return followLink(school.server, course, await course.assign(plan, form, query));
}

async function finishTime(roundId: string, server = school.server): Promise<string> {
  const [round] = await server.sql('SELECT finished_at FROM rounds WHERE id = $1', [roundId]);
  return round!.finished_at.toISOString();
}

describe('Canvas’s submission', () => {
  test('is made once, at the first finish, whatever is played, resent or regraded later', async () => {
    const { course, link, pupil, play, shown, entry, edit, resend, calls } =
      await assigned('canvas');
    const submittedAt = await finishTime((await play(3)).roundId);
    link.dueAt = submittedAt;
    await play(1);
    await resend();
    await edit({ grading: { counted: 'mean', requiredRounds: 2 } });
    expect(shown()).toBeCloseTo(7 / 9);
    expect(entry()).toMatchObject({ attempts: 1, submittedAt });
    expect(calls('score').filter(({ body }) => body.includes('basic_lti_launch'))).toHaveLength(1);
    expect(isLate(course.record, course.column(link), pupil)).toBe(false);
    link.dueAt = new Date(Date.parse(submittedAt) - 1000).toISOString();
    expect(isLate(course.record, course.column(link), pupil)).toBe(true);
  });

  test.each([null, 1])('is one when its reply is lost, with %s attempts allowed', async (limit) => {
    const { course, link, play, shown, entry, row } = await assigned('canvas');
    course.column(link).allowedAttempts = limit;
    failOnce(school.canvas, () => 'lost-reply');
    const submittedAt = await finishTime((await play(1)).roundId);
    await play();
    expect([shown(), (await row()).Status]).toEqual([1, 'Sent']);
    expect(entry()).toMatchObject({ attempts: 1, submittedAt });
  });

  test('is one when its worker died before it could record the post', async () => {
    const { activityId, play, shown, entry } = await assigned('canvas');
    await play(2);
    await school.server.sql(
      `UPDATE deliveries SET sent_grade = NULL, sent_at = NULL, sent_to = NULL, submission = NULL,
         sent_complete = false, sending_until = now() WHERE activity_id = $1`,
      [activityId],
    );
    await play();
    expect([shown(), entry().attempts]).toEqual([1, 1]);
  });

  test('never costs the grade when refused, and is made at a resend once it is allowed', async () => {
    const { course, link, play, shown, entry, resend, row } = await assigned('canvas');
    course.column(link).allowedAttempts = entry().attempts = 1;
    const submittedAt = await finishTime((await play(9)).roundId);
    expect([shown(), entry().submittedAt, (await row()).Status]).toEqual([0, null, 'Sent']);
    course.column(link).allowedAttempts = 2;
    await resend();
    expect(entry()).toMatchObject({ attempts: 2, submittedAt });
  });

  test('is made when the work is finished and its grade does not change', async () => {
    const { play, shown, entry, resend } = await assigned('canvas', {
      grading: { requiredRounds: 2 },
    });
    await play();
    await resend();
    expect([shown(), entry().attempts]).toEqual([0.5, 0]);
    const submittedAt = await finishTime((await play(9)).roundId);
    expect(shown()).toBe(0.5);
    expect(entry()).toMatchObject({ attempts: 1, submittedAt });
  });

  test('is made again, at the same time, in a new column', async () => {
    const { course, link, play, entry, settled } = await assigned('canvas');
    const submittedAt = await finishTime((await play()).roundId);
    removeColumn(course.record, course.column(link));
    addColumn(course.lms, course.record, { linkId: link.id, label: 'Again', scoreMaximum: 20 });
    await course.launch(course.teacher, link);
    await settled();
    expect(entry()).toMatchObject({ score: 20, attempts: 1, submittedAt });
  });

  test('opens that pupil’s work for the teacher, and only their own for anyone else', async () => {
    const { course, link, pupil, activityId, play } = await assigned('canvas');
    await play(1);
    const submission = submissionLink(course.record, course.column(link), pupil)!;
    const teacher = await course.launch(course.teacher, submission);
    expect(pageOf(teacher.destination)).toBe('/teach/*/activities/*/pupils/*');
    expect(new ReportPage(await (await visitPage(teacher)).text()).text).toContain('Pat Pupil');
    const own = actorOf(await course.launch(pupil, submission));
    expect(own.activityId).toBe(activityId);

    const classmate = course.pupils[1]!;
    expect((await course.launch(classmate, submission)).destination.pathname).toBe(
      '/play/progress',
    );
    await course.play(classmate, link);
    expect(actorOf(await course.launch(classmate, submission)).enrolmentId).not.toBe(
      own.enrolmentId,
    );
    const elsewhere = newCourse(school.canvas);
    const stranger = await elsewhere.launch(elsewhere.teacher, submission);
    expect(pageOf(stranger.destination)).toBe('/teach/*');
  });

  test('makes and moves no activity, whatever link its launch names', async () => {
    const { course, link, pupil, play } = await assigned('canvas');
    await play();
    const other = await course.assign();
    const { url } = submissionLink(course.record, course.column(link), pupil)!;
    const links = () =>
      school.server.sql(
        "SELECT to_jsonb(links) - 'assignees_read_at' AS link FROM links ORDER BY activity_id",
      );
    const before = await links();
    for (const named of [other, { ...link, id: 'new' }, { ...other, id: link.id }]) {
      await course.launch(course.teacher, { ...named, url });
      await course.launch(course.teacher, { ...named, url: `${url}-broken` });
    }
    expect(await links()).toEqual(before);
  });

  test('for work from before an upgrade waits for its next grade, and has its real time', async () => {
    const release = await restoreRelease(1);
    onTestFinished(() => release.stop());
    delete release.lms.interference.fault;
    const { server, course } = release;
    // It was recorded with Moodle, whose columns' addresses end in a query.
    course.record.mode = 'canvas';
    await server.sql("UPDATE links SET line_item_url = split_part(line_item_url, '?', 1)");
    await server.sql("UPDATE deliveries SET sent_to = split_part(sent_to, '?', 1)");
    const { entry, resend, settled } = await followLink(server, course, release.link('Sevens'));
    await settled();
    expect(entry().attempts).toBe(0);
    await resend();
    const [first] = await server.sql(
      `SELECT rounds.id FROM rounds JOIN enrolments e ON e.id = enrolment_id
       JOIN identities USING (person_id) WHERE activity_id = $1 AND sub = $2 AND number = 1`,
      [release.link('Sevens').custom.activity, course.pupil.id],
    );
    expect(entry()).toMatchObject({
      attempts: 1,
      submittedAt: await finishTime(first!.id, server),
    });
  });
});

describe.each(MODES)('in %s', (mode) => {
  test('TETRI is done at its goal: not after one answer, nor later for playing on', async () => {
    const { course, link, pupil, settled, shown, row, calls } = await assigned(mode, TETRI);
    const column = Object.assign(course.column(link), { isPassFail: mode === 'canvas' });
    const launched = await course.launch(pupil, link);
    await (await TetriGame.start(launched)).answer('right').abort().save();
    await settled();
    expect(isComplete(course.record, column, pupil)).toBe(false);
    expect(await row()).toMatchObject({ Grade: '33%', Status: 'Not finished' });

    const game = await TetriGame.start(launched);
    await game.answer('right', 'right').save();
    const goalMetBy = Date.now();
    await game.answer('wrong').abort().save();
    await settled();
    expect([shown(), isComplete(course.record, column, pupil)]).toEqual([1, true]);
    const [score, ...more] = calls('score').map(({ body }) => JSON.parse(body));
    expect([score.activityProgress, more]).toEqual(['Completed', []]);
    expect(Date.parse(score.submission.submittedAt)).toBeLessThanOrEqual(goalMetBy);
  });

  test('a grade waits for every required round, and stays when more are asked for', async () => {
    const { play, shown, edit, calls } = await assigned(mode, { grading: { requiredRounds: 3 } });
    await play();
    expect(shown()).toBeNull();
    await edit({ grading: { requiredRounds: 1 } });
    expect(shown()).toBe(1);
    await edit({ grading: { requiredRounds: 2 } });
    expect(shown()).toBe(0.5);
    expect(JSON.parse(calls('score').at(-1)!.body).activityProgress).toBe('InProgress');
  });

  test('"No grade" sends nothing and speaks of none, until an edit asks for grades', async () => {
    const { course, play, edit, report, shown, calls } = await assigned(mode, NO_GRADE);
    expect((await play(1)).standing).toMatchObject({ grade: null, roundsFinished: 1 });
    // An assignment in Canvas has a column of its own, whatever is picked.
    expect(course.record.columns).toHaveLength(Number(mode === 'canvas'));
    expect([...calls('score'), ...calls('results')]).toEqual([]);
    const reader = await report();
    const pages = [
      reader.page(),
      reader.pupilPage(/Pat Pupil/),
      reader.page(reader.path('').slice(0, -1)),
    ];
    for (const { text } of await Promise.all(pages)) {
      expect(text.replace('No grade', '')).not.toMatch(/grade/i);
    }

    await edit({});
    expect(shown()).toBeCloseTo(8 / 9);
    await edit(NO_GRADE);
    await play();
    expect(shown()).toBeCloseTo(8 / 9);
  });

  test('a deleted column stays away, quietly, until the teacher asks for one', async () => {
    const { course, link, activityId, play, ask, report, row } = await assigned(mode);
    const { record, pupil } = course;
    const marks = () => record.columns.map((column) => shownScore(column, pupil));
    const add = () => ask('/api/assign/activities/' + activityId + '/column', {});
    await play(9);
    removeColumn(record, course.column(link));
    await play(3);
    await play(2);
    expect([marks(), (await row()).Status]).toEqual([[], 'No column']);
    const { text } = await (await report()).page();
    expect(text).toContain('no column in the gradebook');
    expect(text).not.toMatch(/refused|not in the gradebook/i);

    await Promise.all([add(), add()]);
    await play();
    expect(marks()).toEqual([100]);
    removeColumn(record, record.columns[0]!);
    await ask('/api/reports/resend', {
      activityId,
      enrolmentId: actorOf(await course.launch(pupil, link)).enrolmentId,
    });
    await course.launch(course.teacher, link);
    expect([marks(), (await row()).Status]).toEqual([[], 'No column']);
  });

  test('a restored grade outlasts worse rounds, and gives way to a better one', async () => {
    const before = await assigned(mode);
    await before.play(1);
    const course = new TestCourse(
      before.course.lms,
      restoreCourse(school[mode], before.course.record),
    );
    const { play, shown, row, report } = await followLink(
      school.server,
      course,
      course.record.links[0]!,
    );
    for (const misses of [5, 4, 3]) {
      await play(misses);
      expect(shown()).toBeCloseTo(8 / 9);
    }
    expect(await row()).toMatchObject({ Grade: '67%', Status: 'Higher one kept' });
    expect((await (await report()).pupilPage(/Pat Pupil/)).text).toContain('keeps 89%');
    await play();
    expect([shown(), (await row()).Status]).toEqual([1, 'Sent']);
  });

  test('a teacher’s higher mark stays under "Best round", at one request a grade', async () => {
    const { course, link, pupil, play, shown, edit, calls } = await assigned(mode);
    await play(5);
    enterMark(course.lms, course.column(link), pupil, 90);
    await play(2);
    await edit({ grading: { requiredRounds: 2 } });
    expect(shown()).toBe(0.9);
    expect([calls('results').length, calls('score').length]).toEqual([3, 1]);
  });
});

test('full marks, and grades under any other rule, are sent without reading', async () => {
  for (const [misses, counted] of [
    [0, 'best'],
    [1, 'latest'],
  ] as const) {
    const { play, calls } = await assigned('moodle', { grading: { counted } });
    await play(misses);
    expect([calls('results').length, calls('score').length]).toEqual([0, 1]);
  }
});

test.each(['outage', 'throttled-403'] as const)(
  'a reading that fails lowers nothing: %s',
  async (fault) => {
    const { course, link, pupil, play, shown, entry } = await assigned('canvas');
    enterMark(course.lms, course.column(link), pupil, 90);
    failOnce(school.canvas, () => fault, 'results');
    await play(5);
    expect([shown(), entry().attempts]).toEqual([0.9, 1]);
  },
);

test.each([10, 50])(
  'a status set in a Canvas column of %s points does not pass for a higher mark',
  async (points) => {
    const { play, shown, entry, row } = await assigned('canvas', {}, { points });
    await play(5);
    entry().hasNewStatus = true;
    await play(3);
    expect(shown()).toBeCloseTo(6 / 9);
    expect((await row()).Status).toBe('Sent');
  },
);

test('a mark that was posted back to Canvas stays when a status makes it read lower', async () => {
  const { course, link, pupil, play, shown, entry } = await assigned('canvas', {}, { points: 200 });
  enterMark(course.lms, course.column(link), pupil, 180);
  await play(5);
  entry().hasNewStatus = true;
  await play(3);
  expect(shown()).toBe(0.9);
});

test('a higher mark stays for a pupil whose Canvas accounts were merged', async () => {
  const { course, link, pupil, play, shown } = await assigned('canvas');
  pupil.mergedInto = 'other-account';
  enterMark(course.lms, course.column(link), pupil, 90);
  await play(5);
  expect(shown()).toBe(0.9);
});

test('a closed grading period is explained as a locked grade', async () => {
  const { course, link, pupil, entry, report, settled, shown } = await assigned('canvas');
  entry().locked = true;
  await course.play(pupil, link);
  await expect.poll(async () => (await (await report()).page()).text).toContain('to be locked');
  entry().locked = false;
  await settled();
  expect(shown()).toBe(1);
});

test('a token that is refused once lowers nothing', async () => {
  const { course, link, pupil, play, shown } = await assigned('moodle');
  enterMark(course.lms, course.column(link), pupil, 90);
  school.moodle.accessTokens.clear();
  school.moodle.interference.fault = async ({ service, request }) => {
    if (service !== 'token' || !(await request.clone().text()).includes('result')) return undefined;
    delete school.moodle.interference.fault;
    return Response.json({ error: 'invalid_client' }, { status: 400 });
  };
  await play(5);
  expect([shown(), school.moodle.interference.fault]).toEqual([0.9, undefined]);
});

test('a column is not taken for deleted when it refuses one pupil’s score with 404', async () => {
  const { play, row, resend, shown } = await assigned('canvas');
  failOnce(school.canvas, () => Response.json({ error: 'no such user' }, { status: 404 }));
  await play();
  expect((await row()).Status).toBe('Refused');
  await resend();
  expect(shown()).toBe(1);
});

test('a rule may lower our own grade, though the reply to it was lost', async () => {
  const { course, link, pupil, shown, edit } = await assigned('canvas');
  school.canvas.interference.fault = ({ service }) =>
    service === 'score' ? 'lost-reply' : undefined;
  await playMaze(await course.launch(pupil, link));
  await expect.poll(shown).toBe(1);
  const editing = edit({ grading: { requiredRounds: 1, measure: 'speed', limitSeconds: 1 } });
  await expect.poll(shown).toBe(0);
  delete school.canvas.interference.fault;
  await editing;
});

test('a Canvas that may not be read gets its grades, but no mark is replaced unasked', async () => {
  const lms = await startLms(school.server, { mode: 'canvas' });
  onTestFinished(() => lms.stop());
  const course = newCourse(lms);
  toolOf(lms, course.record).scopes = ALL_SCOPES.filter((scope) => scope !== GRADE_SCOPES.results);
  const link = await course.assign();
  const { pupil, play, shown, resend, report } = await followLink(school.server, course, link);
  for (const misses of [4, 2]) {
    await course.play(course.pupils[1]!, link, { misses });
    await expect.poll(() => course.grade(course.pupils[1]!, link)).toBeCloseTo(1 - misses / 9);
  }
  enterMark(lms, course.column(link), pupil, 90);
  for (const misses of [5, 3]) await play(misses);
  expect(shown()).toBe(0.9);
  expect((await (await report()).page()).text).toContain('already has a grade');
  await resend();
  expect(shown()).toBeCloseTo(6 / 9);
});

test('Moodle’s declined column is never made', async () => {
  const { course, play, row } = await assigned('moodle', {}, { grades: 'declined' });
  await play();
  expect([course.record.columns, (await row()).Status]).toEqual([[], 'No column']);
});

test('a link in a Canvas module becomes an assignment only when asked', async () => {
  const plain = await assigned('canvas', {}, { placement: 'link_selection' });
  await plain.play();
  expect(plain.course.record.columns).toEqual([]);
  const asked = await assigned('canvas', {}, { placement: 'link_selection' }, '?assignment=true');
  await asked.play();
  expect(asked.shown()).toBe(1);
});

test('a Canvas assignment keeps the teacher’s name and points', async () => {
  const { course, link, play, entry, report } = await assigned(
    'canvas',
    {},
    { title: 'Week 3', points: 15 },
  );
  await play();
  expect(course.column(link)).toMatchObject({ label: 'Week 3', scoreMaximum: 15 });
  expect(entry().score).toBe(15);
  expect((await (await report()).page()).text).toContain('Week 3');
});

test('a column that an earlier release made, and that no launch names, still gets grades', async () => {
  const { course, pupil, activityId, play } = await assigned(
    'canvas',
    {},
    { placement: 'link_selection' },
  );
  const column = addColumn(course.lms, course.record, { label: 'Ours', scoreMaximum: 100 });
  await school.server.sql('UPDATE links SET line_item_url = $2 WHERE activity_id = $1', [
    activityId,
    columnUrl(course.lms, course.record, column),
  ]);
  await play();
  expect(shownScore(column, pupil)).toBe(100);
});

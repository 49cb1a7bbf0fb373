import { beforeAll, describe, expect, test } from 'vitest';
import { isComplete, isLate } from '@/lib/practice-lms/gradebook';
import { createLms } from '@/lib/practice-lms/lms';
import type { Lms, Mode } from '@/lib/practice-lms/model';
import { authorize, loginForm } from '@/lib/practice-lms/protocol/launch';
import { ALL_SCOPES } from '@/lib/practice-lms/protocol/vocabulary';
import { addColumn, addLink, gradeOf, installTool } from '@/lib/practice-lms/school';
import { columnUrl, rosterUrl } from '@/lib/practice-lms/services/addresses';
import { newCourse } from '../../support/lms-course';
import { type Interference, serveLms } from '../../support/lms-faults';

// The tool's tests are only as strict as this LMS, so its traps are checked here.

const CANVAS = 'https://canvas.instructure.com/lti/submission';
let lms: Lms & { interference: Interference };

beforeAll(async () => {
  lms = { ...(await createLms({ url: 'http://127.0.0.1/lms', mode: 'moodle' })), interference: {} };
  installTool(lms, 'http://localhost', 'tool');
  lms.accessTokens.set('granted', { clientId: 'tool', scopes: ALL_SCOPES });
});

async function call(url: string, body?: object, token = 'granted'): Promise<Response> {
  const request = new Request(url, {
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/vnd.ims.lis.v1.score+json',
      'user-agent': 'test',
    },
  });
  return serveLms(lms)(request);
}

function gradedLink(mode: Mode) {
  const course = newCourse(lms, { mode });
  const link = addLink(lms, course.record);
  const column = addColumn(lms, course.record, { linkId: link.id, label: 'A', scoreMaximum: 10 });
  const url = columnUrl(lms, course.record, column).replace(/\?|$/, '/scores$&');
  let posts = 0;
  const post = (changes: object = {}, token?: string) => {
    const timestamp = new Date(Date.now() + ++posts * 5000).toISOString();
    const progress = { activityProgress: 'Completed', gradingProgress: 'FullyGraded' };
    const score = { userId: course.pupil.id, scoreGiven: 3, scoreMaximum: 4, timestamp };
    return call(url, { ...score, ...progress, ...changes }, token);
  };
  return { course, link, column, post, grade: gradeOf(column, course.pupil) };
}

describe.each(['moodle', 'canvas'] as const)('in %s mode', (mode) => {
  test('a score is rescaled to its column', async () => {
    const { post, grade } = gradedLink(mode);
    expect((await post()).status).toBe(200);
    expect(grade.score).toBe(7.5);
  });

  test.each([{ scoreGiven: undefined }, { gradingProgress: 'Pending' }])(
    'posting %o erases the grade',
    async (changes) => {
      const { post, grade } = gradedLink(mode);
      await post();
      expect((await post(changes)).status).toBe(200);
      expect(grade.score).toBeNull();
    },
  );

  test('an unknown token changes nothing', async () => {
    const { post, grade } = gradedLink(mode);
    expect((await post({}, 'expired')).status).toBe(401);
    expect(grade.score).toBeNull();
  });
});

test('Moodle refuses a score stamped before the last change arrived, however new', async () => {
  const { post, grade } = gradedLink('moodle');
  await post({ timestamp: '2020-01-01T00:00:00Z' });
  expect((await post({ timestamp: '2021-01-01T00:00:00Z', scoreGiven: 4 })).status).toBe(409);
  expect(grade.score).toBe(7.5);
});

test('Moodle answers 400 for a teacher and 500 for a locked grade', async () => {
  const { course, post, grade } = gradedLink('moodle');
  expect((await post({ userId: course.teacher.id })).status).toBe(400);
  grade.locked = true;
  expect((await post()).status).toBe(500);
});

test('Canvas spends an attempt on each post unless told not to', async () => {
  const { column, post } = gradedLink('canvas');
  column.allowedAttempts = 1;
  await post();
  expect(await (await post()).text()).toContain('allowed attempts');
  expect((await post({ [CANVAS]: { new_submission: false } })).status).toBe(200);
});

test('Canvas dates a submission, and counts its attempts, by the time that the tool names', async () => {
  const { course, link, column, post, grade } = gradedLink('canvas');
  const late = () => isLate(course.record, column, course.pupil);
  const submit = (submittedAt: string, extension = {}) =>
    post({ submission: { submittedAt }, [CANVAS]: extension });
  link.dueAt = '2020-01-02T00:00:00.000Z';
  await submit('2020-01-03T00:00:00Z', { new_submission: false });
  expect([grade.submittedAt, grade.attempts, late()]).toEqual([null, 0, false]);
  await submit('2020-01-01T00:00:00Z');
  await submit('2020-01-01T00:00:00Z');
  expect([grade.attempts, late()]).toEqual([1, false]);
  await submit('2020-01-03T00:00:00Z');
  expect([grade.attempts, late()]).toEqual([2, true]);
});

test.each(['moodle', 'canvas'] as const)('%s counts work in progress as done', async (mode) => {
  const { course, column, post } = gradedLink(mode);
  column.isPassFail = mode === 'canvas';
  expect(isComplete(course.record, column, course.pupil)).toBe(false);
  await post({ activityProgress: 'InProgress', scoreGiven: 0.1 });
  expect(isComplete(course.record, column, course.pupil)).toBe(true);
});

test('Canvas names its reason for a 422', async () => {
  const { course, link, post } = gradedLink('canvas');
  const reason = async (): Promise<string> => {
    const response = await post();
    expect(response.status).toBe(422);
    return response.text();
  };
  course.pupil.active = false;
  expect(await reason()).toContain('not a student');
  link.published = false;
  expect(await reason()).toContain('still unpublished');
  course.record.concluded = true;
  expect(await reason()).toContain('has concluded');
});

test('Canvas lists 50 members a page', async () => {
  const course = newCourse(lms, { mode: 'canvas', pupils: 60 });
  const first = await call(`${rosterUrl(lms, course.record)}?limit=1000`);
  const second = await call(/<(.*)>; rel="next"/.exec(first.headers.get('link')!)![1]!);
  expect((await first.json()).members).toHaveLength(50);
  expect((await second.json()).members).toHaveLength(11);
  expect(second.headers.get('link')).toBeNull();
});

test('a lost reply hides a score that was stored', async () => {
  const { post, grade } = gradedLink('canvas');
  lms.interference.fault = () => 'lost-reply';
  const response = await post();
  delete lms.interference.fault;
  expect([response.status, grade.score]).toEqual([504, 7.5]);
});

test('a login is answered once, and only to a registered address', async () => {
  const { record: course, pupil: member } = newCourse(lms);
  const request = new URLSearchParams({
    ...loginForm(lms, { course, member, destination: 'course-menu' }).fields,
    ...{ scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none' },
    ...{ nonce: 'n', state: 's', redirect_uri: 'http://localhost/elsewhere' },
  });
  await expect(authorize(lms, request)).rejects.toThrow('not registered');
  request.set('redirect_uri', 'http://localhost/lti/launch');
  expect((await authorize(lms, request)).fields).toHaveProperty('id_token');
  expect((await authorize(lms, request)).fields).toEqual({
    error: 'launch_no_longer_valid',
    state: 's',
  });
});

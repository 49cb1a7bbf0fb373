import { expect, onTestFinished, test } from 'vitest';
import { callApi, submit } from '@/lib/practice-lms/visitor';
import { AdminVisitor, PASSWORD, signedInAdmin } from '../support/admin';
import { startLms } from '../support/lms';
import { visitPage } from '../support/lms-play';
import { answerWrongly, courseRowOf, makeRecords, personIdOf } from '../support/school-records';
import { startServer } from '../support/server';

test('at its most talkative, and when things break, the log holds no name, answer or token', async () => {
  const server = await startServer({ public: true, env: { LOG_LEVEL: 'debug' } });
  const lms = await startLms(server);
  onTestFinished(async () => void (await Promise.all([server.stop(), lms.stop()])));
  const admin = await signedInAdmin(server);
  const { course, teacher, pupils, drill, quiz, writings } = await makeRecords(lms);
  const [pupil] = pupils;
  const { id: courseId } = await courseRowOf(server, course);
  const reports = await course.launch(course.teacher, drill);
  const launched = await course.launch(course.enrol({ familyName: pupil.familyName }), quiz);
  const { link: invitation } = await admin.act('invitations/add');

  await visitPage(reports, `/teach/${courseId}/csv?rows=answers`);
  await admin.read(`/admin/people?q=${pupil.familyName}`);
  await (
    await admin.post('export', { kind: 'person', id: await personIdOf(server, pupil) })
  ).text();
  await fetch(invitation!);
  await fetch(`${server.url}/api/play/${launched.token}`);
  await callApi(launched, '/api/play/preferences', { [pupil.wrongAnswer]: [pupil.familyName] });
  await submit(
    await course.beginLaunch(pupil, drill, { claims: (claims) => (claims.aud = 'other') }),
  );
  await new AdminVisitor(server.url).signIn(PASSWORD.replaceAll(' ', '-'), pupil.wrongAnswer);
  const planted = new URLSearchParams({ level: 'error', code: pupil.familyName });
  await fetch(`${server.url}/api/auth/_log`, { method: 'POST', body: planted });

  // An LMS may quote the request in its refusal.
  const refusal = { errors: { message: `${pupil.familyName} (${pupil.id}) is not a student` } };
  lms.interference.fault = ({ service }) =>
    service === 'score' ? Response.json(refusal, { status: 422 }) : undefined;
  await course.play(pupil, await course.assign());
  await expect
    .poll(() => server.sql('SELECT FROM deliveries WHERE refusal IS NOT NULL'))
    .not.toEqual([]);

  // Postgres quotes the whole row that it turns down, and any value that it cannot read.
  await server.sql(`
    ALTER TABLE answers ADD CHECK (false) NOT VALID;
    ALTER TABLE people ADD CHECK (name::int > 0) NOT VALID;
    ALTER TABLE lmses RENAME COLUMN name TO renamed`);
  const broken = [
    await answerWrongly(launched, pupil),
    await admin.fetch(`/admin/people?q=${pupil.familyName}`),
  ];
  await server.sql('ALTER TABLE lmses RENAME COLUMN renamed TO name');
  broken.push(await submit(await course.beginLaunch(pupil, drill)));
  expect(broken.map(({ status }) => status)).toEqual([500, 500, 500]);
  await server.kill('SIGTERM');

  const secrets = [
    ...[course.teacher, ...pupils].flatMap(({ id, familyName }) => [id, familyName]),
    ...[pupil.wrongAnswer, ...Object.values(writings), admin.login, 'horse', server.appSecret],
    ...[teacher.token, launched.token, new URL(invitation!).searchParams.get('invitation')!],
    ...lms.accessTokens.keys(),
  ];
  const log = server.output();
  expect(log.match(/"level":"error"/g)!.length).toBeGreaterThanOrEqual(broken.length);
  expect(log).toContain('"level":"debug"');
  expect(secrets.filter((secret) => log.includes(secret))).toEqual([]);
  // Every JWT and sealed cookie begins so.
  expect(log).not.toContain('eyJ');
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { reservePort } from '../support/ports';
import { startServer, type TestServer } from '../support/server';

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

test('the addresses that the tool keeps for the practice LMS follow PORT, and no others', async () => {
  const old = `http://127.0.0.1:${server.env.PORT}/practice`;
  await server.sql(`
    INSERT INTO lmses (name, issuer, client_id, auth_url, token_url, keys_url, practice)
    SELECT kind, kind, kind, '${old}/auth', '${old}/token', '${old}/keys', kind = 'Rehearsal'
    FROM unnest(ARRAY['Rehearsal', 'Real']) AS kind;
    INSERT INTO courses (id) SELECT id FROM lmses;
    INSERT INTO contexts (course_id, lms_id, deployment_id, context_id, roster_url, line_items_url)
    SELECT id, id, '1', '1', '${old}/members', '${old}/items' FROM lmses;
    INSERT INTO activities (course_id, title, game, settings, source, grading)
    SELECT id, 'Sevens', 'maze', '{}', '{}', '{}' FROM courses;
    INSERT INTO links (activity_id, course_id, line_item_url)
    SELECT id, course_id, '${old}/items/1' FROM activities`);
  const PORT = await reservePort();
  await server.restart({ PORT });

  const paths = ['auth', 'token', 'keys', 'members', 'items', 'items/1'];
  const under = (base: string): string[] => paths.map((path) => `${base}/${path}`);
  const moved = under(`http://127.0.0.1:${PORT}/practice`);
  expect(
    await server.sql(`
      SELECT name, ARRAY[auth_url, token_url, keys_url, roster_url, line_items_url, line_item_url] AS urls
      FROM lmses JOIN contexts ON lms_id = lmses.id JOIN links USING (course_id)
      ORDER BY name`),
  ).toEqual([
    { name: 'Practice LMS', urls: moved },
    { name: 'Real', urls: under(old) },
    { name: 'Rehearsal', urls: moved },
  ]);
});

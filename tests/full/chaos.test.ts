import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { pick, randomFraction, randomInteger, seedRandom } from '@/lib/questions/random';
import { type AdminVisitor, signedInAdmin } from '../support/admin';
import {
  type ChaosClass,
  earnedGrade,
  openClass,
  type Player,
  playOn,
  RULES,
} from '../support/chaos-class';
import { startLms, type TestLms } from '../support/lms';
import { type OwnPostgres, startOwnPostgres } from '../support/own-postgres';
import { editRule } from '../support/rule-edits';
import { courseRowOf } from '../support/school-records';
import { startServer, type TestServer } from '../support/server';
import { readSummaries } from '../support/summaries';
import { type Answer, untilAnswered } from '../support/steady-pupil';

const SEED = process.env.CHAOS_SEED ?? 'lesson';
const LESSON_MS = 120_000;
const RESTARTS = ['fast', 'immediate', 'fast', 'immediate'] as const;
const EDITS = 16;
const REBUILDS = 2;

let postgres: OwnPostgres;
let server: TestServer;
let healthy: TestLms;
let slow: TestLms;
let admin: AdminVisitor;
let classes: ChaosClass[];
/** Those of the two classes who are not erased. */
let stayers: Player[];

const seen = {
  postgresStarts: new Set<string>(),
  gradesChangedByEdits: 0,
  rebuilds: 0,
  slowScores: 0,
  endings: new Map<Player, string>(),
};

/** Spreads the events over the lesson, each at a seeded moment within its own part of it. */
async function during(name: string, events: (() => Promise<void>)[]): Promise<void> {
  const random = seedRandom(`${SEED} ${name}`);
  const start = performance.now();
  for (const [index, event] of events.entries()) {
    const dueMs = ((index + 0.2 + 0.6 * randomFraction(random)) / events.length) * LESSON_MS;
    await sleep(Math.max(0, start + dueMs - performance.now()));
    await event();
  }
}

async function notePostgresStart(): Promise<void> {
  const [row] = await server.sql('SELECT pg_postmaster_start_time()::text AS at');
  seen.postgresStarts.add(row!.at);
}

async function restartPostgres(mode: (typeof RESTARTS)[number]): Promise<void> {
  await postgres.restart(mode);
  await notePostgresStart();
}

async function editSomeRule(seed: number): Promise<void> {
  const random = seedRandom(`${SEED} edit ${seed}`);
  const { teacher, activities, players } = pick(random, classes);
  const activity = pick(random, activities);
  const cells = players
    .flatMap(({ cells }) => cells)
    .filter((cell) => cell.activity === activity && cell.rounds.length > 0);
  const before = cells.map(earnedGrade);
  activity.rule = pick(
    random,
    RULES.filter((rule) => rule !== activity.rule),
  );
  seen.gradesChangedByEdits += cells.filter((cell, at) => earnedGrade(cell) !== before[at]).length;
  const response = await untilAnswered(() => editRule(teacher, activity.link, activity.rule));
  expect(response.status).toBe(200);
}

async function erase(kind: string, id: string): Promise<void> {
  const response = await untilAnswered(() => admin.post('erase', { kind, id, confirm: 'erase' }));
  // A restart can cut off the answer to a try that did its work.
  expect(response.status).toBeOneOf([200, 404]);
}

/** The command fails when a restart cuts it off, and an operator would run it again. */
async function rebuild(): Promise<void> {
  const succeeds = async (): Promise<boolean> =>
    (await server.cli('summaries', 'rebuild')).code === 0;
  await vi.waitUntil(succeeds, { timeout: 120_000, interval: 1000 });
}

async function personIdIn({ course }: ChaosClass, { member }: Player): Promise<string> {
  const { lmsId } = await courseRowOf(server, course);
  const sql = 'SELECT person_id AS id FROM identities WHERE lms_id = $1 AND sub = $2';
  return (await server.sql(sql, [lmsId, member.id]))[0]!.id;
}

beforeAll(async () => {
  postgres = await startOwnPostgres();
  server = await startServer({ public: true, env: { DATABASE_URL: postgres.url } });
  [healthy, slow, admin] = await Promise.all([
    startLms(server, { mode: 'moodle' }),
    startLms(server, { mode: 'canvas' }),
    signedInAdmin(server),
  ]);
  classes = [await openClass(healthy, 20), await openClass(slow, 6)];
  const doomed = [await openClass(healthy, 3), await openClass(healthy, 3)];
  const leavers = classes.map(({ players }) => players[0]!);
  stayers = classes.flatMap(({ players }) => players.slice(1));
  const erasures: [string, string][] = [];
  for (const at of [0, 1]) {
    erasures.push(['person', await personIdIn(classes[at]!, leavers[at]!)]);
    erasures.push(['course', (await courseRowOf(server, doomed[at]!.course)).id]);
  }
  const delays = seedRandom(`${SEED} slow LMS`);
  slow.interference.fault = async ({ service }) => {
    if (service !== 'score') return undefined;
    await sleep(randomInteger(delays, 4000, 8000));
    seen.slowScores++;
    return undefined;
  };
  await notePostgresStart();

  let goesOn = true;
  const chaos = Promise.all([
    sleep(LESSON_MS),
    during(
      'restarts',
      RESTARTS.map((mode) => () => restartPostgres(mode)),
    ),
    during(
      'edits',
      Array.from({ length: EDITS }, (_, at) => () => editSomeRule(at)),
    ),
    during(
      'erasures',
      erasures.map(
        ([kind, id]) =>
          () =>
            erase(kind, id),
      ),
    ),
    during(
      'rebuilds',
      Array.from({ length: REBUILDS }, () => () => rebuild().then(() => void seen.rebuilds++)),
    ),
  ]).finally(() => (goesOn = false));
  const playing = [...classes, ...doomed]
    .flatMap(({ players }) => players)
    .map(async (player, at) => {
      seen.endings.set(player, await playOn(player, `${SEED} pupil ${at}`, () => goesOn));
    });
  await Promise.all([chaos, ...playing]);
}, 600_000);

afterAll(async () => {
  await server.stop();
  await Promise.all([healthy.stop(), slow.stop()]);
  postgres.remove();
});

test('each kind of chaos took place, and the tool rode it out without a deadlock', async () => {
  expect(seen.postgresStarts.size).toBe(1 + RESTARTS.length);
  expect(stayers.filter(({ pupil }) => pupil.retries > 0).length).toBeGreaterThan(0);
  expect(server.output()).toMatch(/The job runner is down[^]*The job runner is back/);
  expect(seen.gradesChangedByEdits).toBeGreaterThan(0);
  expect(await server.sql(`SELECT FROM audit_log WHERE summary LIKE 'Erased %'`)).toHaveLength(4);
  expect([...seen.endings.values()].filter((ending) => ending === 'erased')).toHaveLength(8);
  expect(new Set(stayers.map((player) => seen.endings.get(player)))).toEqual(new Set(['finished']));
  expect(seen.rebuilds).toBe(REBUILDS);
  expect(seen.slowScores).toBeGreaterThan(0);
  expect(server.output().match(/"msg":"Ready"/g)).toHaveLength(1);
  expect(postgres.log()).not.toContain('deadlock detected');
});

test('every acknowledged answer is stored once, and none of an erased pupil', async () => {
  const lines = (answers: Answer[]): string[] =>
    answers.map(({ roundId, moveNumber, typed }) => `${roundId} ${moveNumber} ${typed}`).sort();
  const stored = await server.sql<Answer>(
    'SELECT round_id AS "roundId", move_number AS "moveNumber", typed FROM answers',
  );
  expect(stored.length).toBeGreaterThan(400);
  expect(lines(stored)).toEqual(lines(stayers.flatMap(({ pupil }) => pupil.acknowledged)));
});

test('the summaries equal a rebuild', async () => {
  const kept = await readSummaries(server);
  await rebuild();
  expect(kept.map((rows) => rows.length)).not.toContain(0);
  expect(kept).toEqual(await readSummaries(server));
}, 180_000);

test('both gradebooks are exact, though the one LMS stays slow', async () => {
  const due =
    'SELECT FROM graphile_worker.jobs WHERE attempts < max_attempts OR locked_at IS NOT NULL';
  await expect.poll(() => server.sql(due), { timeout: 300_000, interval: 1000 }).toEqual([]);
  for (const { course, players } of classes) {
    for (const { member, cells } of players.filter((player) => stayers.includes(player))) {
      for (const cell of cells) {
        expect(course.grade(member, cell.activity.link) ?? NaN).toBeCloseTo(earnedGrade(cell), 5);
      }
    }
  }
}, 360_000);

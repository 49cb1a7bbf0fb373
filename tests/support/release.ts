import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { Opening, OpenRound } from '@/lib/play/protocol';
import type { Link, Member, School } from '@/lib/practice-lms/model';
import { rotateKey } from '@/lib/practice-lms/protocol/keys';
import { runCli } from './cli';
import { createDatabase } from './database';
import { startBareLms, type TestLms } from './lms';
import { TestCourse } from './lms-course';
import { reservePort } from './ports';
import type { TeacherViews } from './release-views';
import { APP_SECRET, startServer, type TestServer } from './server';

/** What the release itself showed, just before it wrote the backup. */
interface Shown {
  lastDay: string;
  teacherViews: TeacherViews;
  plays: { link: string; pupil: string; opening: Partial<Opening>; resumed: OpenRound | null }[];
}

export interface Release {
  server: TestServer;
  /** Its gradebook is down until the test lifts `interference.fault`. */
  lms: TestLms;
  course: TestCourse;
  shown: Shown;
  link(title: string): Link;
  pupil(givenName: string): Member;
  stop(): Promise<void>;
}

/** Restores a released format's backup under today's code, beside the LMS that it was used with. */
export async function restoreRelease(format: number): Promise<Release> {
  const read = (name: string): Buffer =>
    fs.readFileSync(join('tests/fixtures/releases', String(format), name));
  const recorded = JSON.parse(read('lms.json').toString());
  const [lms, PORT, DATABASE_URL] = await Promise.all([
    startBareLms(),
    reservePort(),
    createDatabase({ migrated: false }),
  ]);
  // The ports of the recording may be taken now. Nothing else in the backup is changed.
  const onTodaysPorts = (text: string): string =>
    text.replace(/http:\/\/(localhost|127\.0\.0\.1):\d+/g, (origin) =>
      origin === recorded.toolUrl ? `http://localhost:${PORT}` : lms.url,
    );
  lms.school = JSON.parse(onTodaysPorts(JSON.stringify(recorded.school))) as School;
  await rotateKey(lms);
  lms.interference.fault = ({ service }) => (service === 'score' ? 'outage' : undefined);

  const DATA_DIR = fs.mkdtempSync(join(tmpdir(), 'fact-arcade-release-'));
  const backup = join(DATA_DIR, 'release.backup');
  fs.writeFileSync(backup, gzipSync(onTodaysPorts(gunzipSync(read('backup.gz')).toString())));
  const env = { DATABASE_URL, APP_SECRET, DATA_DIR: join(DATA_DIR, 'data') };
  const { code, stderr } = await runCli(['restore', backup], { env });
  fs.rmSync(DATA_DIR, { recursive: true });
  if (code !== 0) throw new Error(`restore failed: ${stderr}`);

  const server = await startServer({ public: true, env: { DATABASE_URL, PORT } });
  const course = new TestCourse(lms, lms.school.courses[0]!);
  return {
    server,
    lms,
    course,
    shown: JSON.parse(read('shown.json').toString()),
    link: (wanted) => course.record.links.find(({ title }) => title === wanted)!,
    pupil: (wanted) => course.pupils.find(({ givenName }) => givenName === wanted)!,
    stop: async () => void (await Promise.all([server.stop(), lms.stop()])),
  };
}

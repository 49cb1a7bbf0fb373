import { writeFileSync } from 'node:fs';
import { test as base, expect, type FrameLocator, type Page } from '@playwright/test';
import { button } from '../support/game-frame';
import { reservePort } from '../support/ports';
import { startServer, type TestServer } from '../support/server';
import { startHttpsFront } from './https-front';
import * as moodle from './pages';

function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`Set ${name}, as "The Moodle test" in docs/lms-setup.md describes.`);
  return value;
}

export interface Course {
  id: string;
  name: string;
  /** The full names of p1 and p2. */
  player: string;
  classmate: string;
  /** The teacher assigns a maze of sevens. Gives the activity's id in Moodle. */
  assign(choose?: (picker: FrameLocator) => Promise<void>): Promise<string>;
  /** The player's row of the gradebook, here or in another course. */
  grades(courseId?: string): Promise<string[]>;
}

interface WorkerFixtures {
  server: TestServer;
  toolId: string;
  /** Someone's own browser, signed in to Moodle. */
  signedIn(username: string): Promise<Page>;
  admin: Page;
  teacher: Page;
  pupil: Page;
}

interface Fixtures {
  /** A new course, with the teacher and two pupils. */
  course: Course;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern.
    async ({}, use) => {
      // Another host than the tool's, so that its frame is a third party's.
      expect(setting('MOODLE_URL')).toMatch(/^https:\/\/127\.0\.0\.1\b/);
      setting('MOODLE_PASSWORD');
      const [port, PORT] = [setting('TOOL_PORT'), await reservePort()];
      const front = { port, certFile: setting('TOOL_CERT'), keyFile: setting('TOOL_KEY') };
      const stopFront = await startHttpsFront(front, PORT);
      const { NODE_EXTRA_CA_CERTS = '' } = process.env;
      const server = await startServer({
        env: { PORT, PUBLIC_URL: `https://localhost:${port}`, NODE_EXTRA_CA_CERTS },
      });
      await use(server);
      stopFront();
      await server.stop();
    },
    { scope: 'worker' },
  ],
  signedIn: [
    async ({ browser }, use, { project }) => {
      const { baseURL, viewport } = project.use;
      const pages = new Map<string, Page>();
      await use(async (username) => {
        if (pages.has(username)) return pages.get(username)!;
        const context = await browser.newContext({ baseURL, viewport });
        const page = await context.newPage();
        pages.set(username, page);
        await moodle.signIn(page, username);
        return page;
      });
    },
    { scope: 'worker' },
  ],
  admin: [async ({ signedIn }, use) => use(await signedIn('admin')), { scope: 'worker' }],
  teacher: [async ({ signedIn }, use) => use(await signedIn('teacher')), { scope: 'worker' }],
  pupil: [async ({ signedIn }, use) => use(await signedIn('p1')), { scope: 'worker' }],
  toolId: [
    async ({ server, admin }, use) => {
      const { stdout: invitation } = await server.cli('lms', 'invite');
      const id = await moodle.registerTool(admin, invitation.trim());
      await use(id);
      await moodle.removeTool(admin, id);
    },
    { scope: 'worker' },
  ],
  async course({ server, toolId, admin, teacher }, use, testInfo) {
    const name = `Fact Arcade test ${Date.now()}`;
    const id = await moodle.addCourse(admin, name);
    await moodle.changeEnrolment(admin, id, 'teacher', 'Teacher');
    const player = await moodle.changeEnrolment(admin, id, 'p1', 'Student');
    const classmate = await moodle.changeEnrolment(admin, id, 'p2', 'Student');
    await moodle.offerTool(teacher, id, toolId);
    await use({
      id,
      name,
      player,
      classmate,
      async assign(choose) {
        const picker = await moodle.openPicker(teacher, id, toolId);
        await picker.getByRole('checkbox', { name: '7', exact: true }).click();
        await choose?.(picker);
        await button(picker, 'Assign').click();
        const activity = await moodle.saveActivity(teacher);
        await expect(
          teacher.frameLocator('#contentframe').getByText('has played yet'),
        ).toBeVisible();
        return activity;
      },
      grades: (courseId = id) => moodle.grades(teacher, courseId, player),
    });
    writeFileSync(testInfo.outputPath('server.log'), server.output());
  },
});

export async function picture(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

import { expect } from '@playwright/test';
import { addAdmin, type AdminVisitor, passwordLinkIn, signedInAdmin } from '../admin';
import { press } from '../controls';
import { newCourse } from '../lms-course';
import type { TestServer } from '../server';
import { addCookies, openDetails, pathOf, type Scene, type Screens, see, visit } from './scene';

const admins = new Map<TestServer, AdminVisitor>();

async function signIn(scene: Scene): Promise<void> {
  const { server } = scene;
  if (!admins.has(server)) admins.set(server, await signedInAdmin(server));
  await addCookies(scene, `admin=${admins.get(server)!.cookies.get('admin')}`);
}

async function open(scene: Scene, query = ''): Promise<void> {
  await signIn(scene);
  await visit(scene, (await pathOf(scene)) + query);
  await openDetails(scene.page);
}

async function show(scene: Scene): Promise<void> {
  await open(scene);
  await scene.check();
}

async function showList(scene: Scene): Promise<void> {
  await scene.course.launch(scene.course.pupil, 'course-menu');
  await show(scene);
  await open(scene, '?q=nothing+like+this&erased=1');
  await scene.check('no match');
}

async function refuseLaunch({ course }: Scene): Promise<void> {
  const stranger = newCourse(course.lms, {
    deploymentId: '99:8865aa05b4b79b64a91a86042e43af5ea8ae79eb',
  });
  await expect(stranger.launch(stranger.teacher, 'picker')).rejects.toThrow();
}

export const ADMIN_SCREENS: Screens = {
  async '/admin/sign-in'(scene) {
    await addAdmin(scene.server);
    await visit(scene, '/admin/sign-in?error=AccessDenied');
    await scene.check();
  },
  async '/admin/welcome'(scene) {
    const { page, server, check } = scene;
    await page.goto(passwordLinkIn((await server.cli('admin', 'add', `new-${Date.now()}`)).stdout));
    await see(page, 'New password');
    await check();
    await page.goto(`${server.url}/admin/welcome#spent`);
    await see(page, 'has expired');
    await check('spent');
  },
  async '/admin'(scene) {
    await refuseLaunch(scene);
    await show(scene);
  },
  '/admin/lmses': show,
  async '/admin/lmses/add'(scene) {
    await open(scene);
    await press(scene.page, 'Make a link');
    await see(scene.page, 'One-time link');
    await scene.check();
  },
  async '/admin/lmses/[lmsId]'(scene) {
    await open(scene);
    await press(scene.page, 'Test');
    await see(scene.page, 'gives a token');
    await scene.page.getByLabel('Confirmation').fill('no');
    await press(scene.page, 'Erase this LMS');
    await see(scene.page, 'must be the word');
    await scene.check();
  },
  '/admin/lmses/[lmsId]/edit': show,
  async '/admin/launches'(scene) {
    await refuseLaunch(scene);
    await show(scene);
  },
  async '/admin/grades'(scene) {
    const { course, server } = scene;
    course.lms.interference.fault = ({ service }) =>
      service === 'score' ? Response.json([], { status: 400 }) : undefined;
    await course.play(course.pupil, await course.assign());
    await expect
      .poll(() => server.sql('SELECT FROM deliveries WHERE refusal IS NOT NULL'))
      .not.toEqual([]);
    await show(scene);
  },
  '/admin/people': showList,
  '/admin/people/[personId]': show,
  '/admin/courses': showList,
  '/admin/courses/[courseId]': show,
  async '/admin/retention'(scene) {
    await open(scene, '?days=365');
    await scene.check();
  },
  async '/admin/admins'(scene) {
    await addAdmin(scene.server);
    await open(scene);
    scene.page.once('dialog', (dialog) => dialog.accept());
    await scene.page
      .getByRole('button', { name: /^Reset password/ })
      .first()
      .click();
    await see(scene.page, 'One-time link');
    await scene.page.getByLabel('Options').click();
    await scene.check();
  },
  '/admin/log': show,
  async '/admin/not-found'(scene) {
    await signIn(scene);
    await visit(scene, '/admin/people/erased', 404);
    await see(scene.page, 'It may have been erased');
    await scene.check();
  },
};

import { type Screens, see, visit } from './scene';

export const SITE_SCREENS: Screens = {
  async '/'(scene) {
    await visit(scene, '/');
    await see(scene.page, 'TETRI');
    await scene.check();
  },
  async '/not-found'(scene) {
    await visit(scene, '/nowhere', 404);
    await scene.check();
  },
  async '/error'(scene) {
    await scene.server.sql('ALTER TABLE admins RENAME TO mislaid');
    await visit(scene, '/admin/sign-in', 500).finally(() =>
      scene.server.sql('ALTER TABLE mislaid RENAME TO admins'),
    );
    await scene.page.getByRole('button').waitFor();
    await scene.check();
  },
  // The other pages under /lti need a frame with no cookies, and are checked where that is tested.
  async '/lti/launch'(scene) {
    await visit(scene, '/lti/login', 400);
    await see(scene.page, 'bad-request');
    await scene.check('refused');
    await visit(scene, '/lti/enter');
    await see(scene.page, 'This link has ended');
    await scene.check('ended');
  },
};

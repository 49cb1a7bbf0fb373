import { expect } from '../support/fixtures';
import { objectsIn, questionIn } from '../support/maze-player';
import { test } from '../support/start-game';

test('says how to write a number, once the answer looks like one', async ({ page, arcade }) => {
  const game = await arcade.start({
    questions: [{ kind: 'text', prompt: 'Half of two and a half?', accepted: ['1.25'] }],
  });
  await objectsIn(game).click();
  const field = game.getByRole('textbox', { name: 'Your answer' });
  await expect(field).toBeFocused();
  await expect(questionIn(game)).not.toContainText('Write numbers');
  await page.keyboard.type('1,');
  await expect(field).toHaveAccessibleDescription(/Write numbers like this: 1,234\.5/);
});

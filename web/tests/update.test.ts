// An update from the site of the last release, as its players get it.

import { existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { visit } from './browser';
import { button, cell, digits, enter, FOUR_ENTERED, heading, LINK, PUZZLE, startLevel } from './player';

const RELEASED = '../target/released/web/dist';

test('a game that was begun in the released site goes on in this one, offline too', async () => {
  if (!existsSync(RELEASED)) throw new Error('run `cargo xtask web --released --build-only` first');
  const { open, deploy, disconnect } = await visit({ serviceWorkers: 'allow' });
  await deploy(RELEASED);
  const old = await open(LINK);
  await enter(old, 2, '4');
  await enter(old, 3, 'Shift+Digit6');
  await expect.poll(() => old.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const oldScript = await old.locator('script[type=module]').getAttribute('src');

  // The new version arrives in the background, and the open window plays on in the old one.
  await deploy('dist');
  await old.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => old.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await button(old, 'Hint').click();
  await heading(old, 'Where to look').waitFor();
  await enter(old, 5, 'Alt+Digit2');
  await old.close();

  // It takes over a moment after the last window has closed.
  const reopened = async () => {
    const page = await open();
    if ((await page.locator('script[type=module]').getAttribute('src')) !== oldScript) return page;
    await page.close();
    throw new Error('the released version is still served');
  };
  const page = await vi.waitFor(reopened, { timeout: 30_000, interval: 1000 });
  await disconnect();
  await page.reload();
  expect(await digits(page)).toBe(FOUR_ENTERED);
  await cell(page, 3, 'empty, notes 6').waitFor();
  await cell(page, 5, 'empty, banned 2').waitFor();
  for (let moves = 3; moves > 0; moves -= 1) await page.keyboard.press('u');
  expect(await digits(page)).toBe(PUZZLE);
  await startLevel(page, 'Medium');
});

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from './browser';
import {
  button,
  cell,
  digits,
  downloaded,
  enter,
  FOUR_ENTERED,
  heading,
  LINK,
  PUZZLE,
  startLevel,
  startPlaying,
} from './player';

/** As version 0.1.0 stored it. Every later release must open this. */
const FIRST_RELEASE = {
  'ninefold:game:1-2': `{"format":"ninefold-game","version":1,"puzzle":"${PUZZLE}","excluded":[],"title":"Monday",
    "settings":{"notes":"by-hand","hides_notes":false,"checking":"clashes","is_contest":false},"milliseconds":61000,
    "is_paused":false,"is_helped":false,"done":1,"moves":[{"kind":"enter","cell":"r1c3","digit":4}]}`,
  'ninefold:clock:1-2': '{"playedAt":1,"milliseconds":600000}',
};

const savedGames = (page: Page) =>
  page.evaluate(() => Object.entries<string>(localStorage).filter(([key]) => key.startsWith('ninefold:game:')));

test('a reload keeps the digits, notes, clock and history', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  await enter(page, 3, 'Shift+Digit6');
  const timer = page.getByRole('timer');
  await timer.filter({ hasNotText: /0:0[01]/ }).waitFor();
  await page.reload();
  expect(await timer.innerText()).not.toMatch(/0:0[01]/);
  await cell(page, 3, 'empty, notes 6').waitFor();
  expect(await digits(page)).toBe(FOUR_ENTERED);
  await button(page, 'Undo').click({ clickCount: 2 });
  expect(await digits(page)).toBe(PUZZLE);
});

test('a new game keeps the unfinished ones, those of the first release too', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  await startLevel(page, 'Hard');
  await button(page, 'New game').click();
  await button(page.getByRole('list', { name: 'Unfinished games' }), /^Easy/).click();
  await heading(page, 'Easy').waitFor();
  expect(await digits(page)).toBe(FOUR_ENTERED);

  await page.evaluate((stored) => void Object.assign(localStorage, stored), FIRST_RELEASE);
  await page.reload();
  await button(page, 'New game').click();
  await button(page, /^Easy · Monday .* 10:00 /).click();
  await heading(page, 'Easy · Monday').waitFor();
  expect(await digits(page)).toBe(FOUR_ENTERED);
});

test('two windows on one game each keep their moves', async () => {
  const { page: first, open } = await startPlaying();
  const second = await open();
  expect(await digits(second)).toBe(PUZZLE);
  await enter(first, 2, '4');
  await second.keyboard.press('p');
  await button(second, 'Resume').click();
  await enter(second, 3, '6');
  await second.getByText('this one is now a copy').waitFor();
  await Promise.all([first.reload(), second.reload()]);
  expect(await digits(first)).toBe(FOUR_ENTERED);
  expect(await digits(second)).toBe(`53.6${PUZZLE.slice(4)}`);
  expect(await savedGames(first)).toHaveLength(2);
});

test('a damaged save and a newer one are reported and kept', async () => {
  const { page } = await startPlaying();
  const [key = '', save = ''] = (await savedGames(page))[0] ?? [];
  const spoilt = { [key]: save.slice(0, 200), [`${key}0`]: save.replace('"version":1', '"version":2') };
  await page.evaluate((stored) => void Object.assign(localStorage, stored), spoilt);
  await page.reload();
  await button(page.getByRole('alert').filter({ hasText: 'newer' }), 'Not now').click();
  await page.getByRole('alert').filter({ hasText: 'damaged' }).waitFor();
  expect((await downloaded(page, 'Download')).text).toBe(spoilt[key]);
  await startLevel(page, 'Medium');
  expect(Object.fromEntries(await savedGames(page))).toMatchObject(spoilt);
});

test('with storage refused, a game can be played and downloaded, and is not left without asking', async () => {
  const { context, open } = await visit();
  await context.addInitScript(() => {
    for (const storage of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  const page = await open(LINK);
  await enter(page, 2, '4');
  expect(JSON.parse((await downloaded(page, 'Download game')).text)).toMatchObject({ puzzle: PUZZLE, done: 1 });
  await button(page, 'New game').click();
  const declined = page.waitForEvent('dialog').then((question) => question.dismiss());
  await Promise.all([declined, button(page, /^Hard /).click()]);
  await button(page, 'Close').click();
  expect(await digits(page)).toBe(FOUR_ENTERED);
});

test('a save that fails is reported, and made good by the next', async () => {
  const { page } = await startPlaying();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(`${key}`, 'x'.repeat(size));
        key += 1;
      } catch {
        size >>= 1;
      }
    }
  });
  await enter(page, 2, '4');
  const alert = page.getByRole('alert').filter({ hasText: 'could not be saved' });
  await alert.waitFor();
  await page.evaluate(() => localStorage.removeItem('0'));
  await enter(page, 3, '6');
  await alert.waitFor({ state: 'detached' });
  await page.reload();
  expect(await digits(page)).toBe(`5346${PUZZLE.slice(4)}`);
});

test('after one visit, the site can be installed and works offline', async () => {
  const { page, disconnect } = await startPlaying({ serviceWorkers: 'allow' });
  await enter(page, 2, '4');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // A test's browser is a private one, where nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await disconnect();
  await page.reload();
  expect(await digits(page)).toBe(FOUR_ENTERED);
  await startLevel(page, 'Medium');
  await button(page, 'Hint').click();
  await heading(page, 'Where to look').waitFor();
});

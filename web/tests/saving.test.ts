import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, cell, digits, enter, heading, PUZZLE, startLevel, startPlaying } from './player';

const FOUR_ENTERED = `534${PUZZLE.slice(3)}`;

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

test('a new game keeps the unfinished one', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  await startLevel(page, 'Hard');
  await button(page, 'New game').click();
  await button(page.getByRole('list', { name: 'Unfinished games' }), /^Easy/).click();
  await heading(page, 'Easy').waitFor();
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

test.for([
  { problem: 'damaged', spoil: (save: string) => save.slice(0, 200) },
  { problem: 'newer', spoil: (save: string) => save.replace('"version":1', '"version":2') },
])('a $problem save is reported and kept', async ({ problem, spoil }) => {
  const { page } = await startPlaying();
  const [key = '', save = ''] = (await savedGames(page))[0] ?? [];
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, spoil(save)] as const);
  await page.reload();
  await page.getByRole('alert').filter({ hasText: problem }).waitFor();
  await startLevel(page, 'Medium');
  expect(await savedGames(page)).toContainEqual([key, spoil(save)]);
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

// Several windows of one browser.

import { cp, mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { button, cell, digits, enter, FOUR_ENTERED, heading, PUZZLE, solvePasted, startPlaying } from './player';
import { plant, refuseWrites, savedGames } from './storage';

async function twoWindows(...options: Parameters<typeof startPlaying>) {
  const { page: first, open } = await startPlaying(...options);
  const second = await open();
  expect(await digits(second)).toBe(PUZZLE);
  return { first, second };
}

test('an idle window catches up, and neither a hint nor a move there splits the game', async () => {
  const { first, second } = await twoWindows();
  await enter(first, 2, '4');
  await cell(second, 2, '4').waitFor();
  await button(second, 'Hint').click();
  await heading(second, 'Where to look').waitFor();
  await enter(first, 3, '6');
  await heading(second, 'Where to look').waitFor({ state: 'detached' });
  await enter(second, 5, '8');
  await cell(first, 5, '8').waitFor();
  await button(first, 'Undo').click();
  await expect.poll(() => digits(second)).toBe(`5346${PUZZLE.slice(4)}`);
  expect(await savedGames(first)).toHaveLength(1);
});

test('a window that has missed a move and some time takes both up before its own move', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  const [key = '', save = ''] = (await savedGames(page))[0] ?? [];
  await button(page, 'Undo').click();
  // A window gets no event for what it has stored itself.
  await plant(page, { [key]: save, [key.replace('game', 'clock')]: '{"playedAt":1,"milliseconds":600000}' });
  await enter(page, 3, '6');
  expect(await digits(page)).toBe(`5346${PUZZLE.slice(4)}`);
  expect(await page.getByRole('timer').innerText()).toMatch(/10:\d\d/);
  expect(await savedGames(page)).toHaveLength(1);
});

test('a window with unsaved moves keeps them, and goes on in a copy', async () => {
  const { first, second } = await twoWindows();
  const allowWrites = await refuseWrites(second);
  await enter(second, 3, '6');
  await second.getByText('could not be saved').waitFor();
  await allowWrites();
  await enter(first, 2, '4');
  await expect.poll(async () => (await savedGames(second))[0]?.[1]).toContain('r1c3');
  await enter(second, 5, '8');
  await second.getByText('this one is now a copy').waitFor();
  await Promise.all([first.reload(), second.reload()]);
  expect(await digits(first)).toBe(FOUR_ENTERED);
  expect(await digits(second)).toBe(`53.678${PUZZLE.slice(6)}`);
  expect(await savedGames(first)).toHaveLength(2);
});

test('a new version is announced, and taking it loses no game in any window', async () => {
  const { first, second } = await twoWindows({ serviceWorkers: 'allow' });
  const version = () => first.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(version).toMatch(/sw\.js$/);
  await enter(first, 2, '4');
  await cell(second, 2, '4').waitFor();
  expect(await button(first, 'Update').count()).toBe(0);

  // To the browser, a service worker at another address is a new version.
  await first.evaluate(async () => void (await navigator.serviceWorker.register('./sw.js?next')));
  await second.getByText('A new version is ready').waitFor();
  const allowWrites = await refuseWrites(second);
  await enter(second, 3, '6');
  await button(second, 'Update').waitFor({ state: 'detached' });
  await allowWrites();
  await Promise.all([first.waitForEvent('load'), button(first, 'Update').click()]);
  expect(await digits(first)).toBe(FOUR_ENTERED);
  expect(await version()).toMatch(/\?next$/);

  await enter(second, 5, '8');
  await Promise.all([second.waitForEvent('load'), button(second, 'Update').click()]);
  expect(await digits(second)).toBe(`534678${PUZZLE.slice(6)}`);
});

test('a window whose version is no longer served can still start a search', async () => {
  const { page, deploy } = await startPlaying();
  // A later version has other names for its scripts and its engine.
  await using later = await mkdtempDisposable(join(tmpdir(), 'ninefold-site-'));
  await cp('dist', later.path, { recursive: true, filter: (path) => basename(path) !== 'assets' });
  await deploy(later.path);
  await solvePasted(page, PUZZLE);
  await page.getByRole('region', { name: 'Explanation' }).waitFor();
});

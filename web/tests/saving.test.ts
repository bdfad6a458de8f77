import { expect, test } from 'vitest';
import { isFirefox, visit } from './browser';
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
  SOLUTION,
  startLevel,
  startPlaying,
} from './player';
import { blockStorage, fillStorage, plant, savedGames } from './storage';

/** As version 0.1.0 stored it. Every later release must open this. */
const FIRST_RELEASE = {
  'ninefold:game:1-2': `{"format":"ninefold-game","version":1,"puzzle":"${PUZZLE}","excluded":[],"title":"Monday",
    "settings":{"notes":"by-hand","hides_notes":false,"checking":"clashes","is_contest":false},"milliseconds":61000,
    "is_paused":false,"is_helped":false,"done":1,"moves":[{"kind":"enter","cell":"r1c3","digit":4}]}`,
  'ninefold:clock:1-2': '{"playedAt":1,"milliseconds":600000}',
};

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

  await plant(page, FIRST_RELEASE);
  await page.reload();
  await button(page, 'New game').click();
  await button(page, /^Easy · Monday .* 10:00 /).click();
  await heading(page, 'Easy · Monday').waitFor();
  expect(await digits(page)).toBe(FOUR_ENTERED);
});

test('a damaged save and a newer one are reported and kept', async () => {
  const { page } = await startPlaying();
  const [key = '', save = ''] = (await savedGames(page))[0] ?? [];
  const spoilt = { [key]: save.slice(0, 200), [`${key}0`]: save.replace('"version":1', '"version":2') };
  await plant(page, spoilt);
  await page.reload();
  await button(page.getByRole('alert').filter({ hasText: 'newer' }), 'Not now').click();
  await page.getByRole('alert').filter({ hasText: 'damaged' }).waitFor();
  expect((await downloaded(page, 'Download')).text).toBe(spoilt[key]);
  await startLevel(page, 'Medium');
  expect(Object.fromEntries(await savedGames(page))).toMatchObject(spoilt);
});

test('with storage refused, a game can be played and downloaded, and is not left without asking', async () => {
  const { context, open } = await visit();
  await blockStorage(context);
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
  await fillStorage(page);
  await enter(page, 2, '4');
  const alert = page.getByRole('alert').filter({ hasText: 'could not be saved' });
  await alert.waitFor();
  await page.evaluate(() => localStorage.removeItem('0'));
  await enter(page, 3, '6');
  await alert.waitFor({ state: 'detached' });
  await page.reload();
  expect(await digits(page)).toBe(`5346${PUZZLE.slice(4)}`);
});

test('a reload asks before it drops unsaved moves, even those of a paused game, and otherwise does not', async () => {
  const { page } = await startPlaying();
  const questions: string[] = [];
  page.on('dialog', (question) => void question.dismiss().then(() => questions.push(question.type())));
  await enter(page, 2, '4');
  await page.reload();
  await fillStorage(page);
  await enter(page, 3, '6');
  await page.keyboard.press('p');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => questions).toEqual(['beforeunload']);
  await button(page, 'Resume').click();
  expect(await digits(page)).toBe(`5346${PUZZLE.slice(4)}`);
});

test('a win claims no best time that could not be stored', async () => {
  const { page } = await startPlaying();
  await fillStorage(page);
  for (const [index, digit] of [...SOLUTION].entries()) if (PUZZLE[index] === '.') await enter(page, index, digit);
  await page
    .getByRole('region', { name: 'Solved' })
    .getByText(/^In \d+:\d\d\.$/)
    .waitFor();
});

test('the first move asks the browser, once, to keep the storage', async () => {
  const { page } = await startPlaying();
  await page.evaluate(() => {
    navigator.storage.persist = async () => Boolean((window.name += 'asked;'));
  });
  await enter(page, 2, '4');
  await enter(page, 3, '6');
  expect(await page.evaluate(() => window.name)).toBe('asked;');
});

test('after one visit, the site can be installed and works offline', async () => {
  const { page, disconnect } = await startPlaying({ serviceWorkers: 'allow' });
  await enter(page, 2, '4');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  // Only Chromium installs sites.
  if (!isFirefox) {
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser is a private one, where nothing is installed.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  }
  await disconnect();
  await page.reload();
  expect(await digits(page)).toBe(FOUR_ENTERED);
  await startLevel(page, 'Medium');
  await button(page, 'Hint').click();
  await heading(page, 'Where to look').waitFor();
});

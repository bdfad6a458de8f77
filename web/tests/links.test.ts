import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from './browser';
import * as player from './player';
import { blockStorage, savedGames } from './storage';

const { button, cell, digits, enter, FOUR_ENTERED, heading, LINK, PUZZLE, startLevel, startPlaying, TYPO } = player;

/** The same puzzle turned on its side, so that it starts and ends with blanks. */
const TURNED = [...PUZZLE].map((_, index) => PUZZLE[(8 - (index % 9)) * 9 + Math.floor(index / 9)]).join('');

/** Goes to a fragment without loading the page again, as a click on a link to the open site does. */
const follow = (page: Page, fragment: string) => page.evaluate((hash) => void (location.hash = hash), fragment);

async function copiedLink(page: Page): Promise<string> {
  await button(page, 'More').click();
  await button(page, 'Copy link').click();
  return page.getByRole('textbox', { name: 'Exported text' }).inputValue();
}

test('an old link with dots opens, and the link that is copied has only digits, for a friend to open', async () => {
  expect(TURNED).toMatch(/\.$/);
  const { site, open } = await visit();
  const page = await open(`#puzzle=${TURNED}`);
  expect(await digits(page)).toBe(TURNED);
  const link = await copiedLink(page);
  expect(link).toBe(`${site}#puzzle=${TURNED.replaceAll('.', '0')}`);
  expect(await digits(await (await visit()).open(new URL(link).hash))).toBe(TURNED);
});

test('the link of a puzzle of pencil marks has only digits too, and leads back to its game', async () => {
  // Each cell has its true digit and a 2, so the givens are the 2s alone, and the puzzle depends on its marks.
  const marks = [...player.SOLUTION].map((digit) =>
    [...'123456789'].map((slot) => (slot === digit || slot === '2' ? slot : '.')).join(''),
  );
  const { open } = await visit();
  const page = await open(`#puzzle=${marks.join('')}`);
  await enter(page, 0, '5');
  const { hash } = new URL(await copiedLink(page));
  expect(hash).toBe(`#puzzle=${marks.join('').replaceAll('.', '0')}`);
  await heading(await open(hash), 'You have begun this puzzle').waitFor();
});

test.for(['', TURNED.replace(/\.+$/, ''), 'nonsense'])(
  'the bad link "%s" gets a message that stays, and no board',
  async (code) => {
    const { page, open } = await startPlaying();
    await enter(page, 2, '4');
    const friend = await open(`#puzzle=${code}`);
    await friend.reload();
    await heading(friend, 'This link can’t be opened').waitFor();
    await friend.getByRole('alert').filter({ hasText: 'cut short' }).waitFor();
    expect(await friend.getByRole('grid').count()).toBe(0);
    await friend.getByRole('link', { name: 'Play something else' }).click();
    expect(await digits(friend)).toBe(FOUR_ENTERED);
  },
);

test('a link to a puzzle with a typo gets its diagnosis, and starts no game', async () => {
  const page = await (await visit()).open(`#puzzle=${TYPO}`);
  await button(page, 'Change r1c3 from 6 to 4').waitFor();
  expect(await savedGames(page)).toEqual([]);
});

test('opening a link again offers the game in progress, or a fresh one beside it', async () => {
  const { page, open } = await startPlaying();
  const untouched = await open(LINK);
  expect(await digits(untouched)).toBe(PUZZLE);
  expect(await savedGames(untouched)).toHaveLength(1);
  await untouched.close();

  await enter(page, 2, '4');
  await startLevel(page, 'Hard');
  await follow(page, LINK.replaceAll('.', '0'));
  await button(page, /^Easy 50 cells to go .* Continue$/).click();
  expect(await digits(page)).toBe(FOUR_ENTERED);
  await page.reload();
  expect(await digits(page)).toBe(FOUR_ENTERED);

  await follow(page, LINK);
  await button(page, 'Start afresh').click();
  expect(await digits(page)).toBe(PUZZLE);
  expect(await savedGames(page)).toHaveLength(3);
});

test('a link offers a game that could not be saved, too', async () => {
  const { context, open } = await visit();
  await blockStorage(context);
  const page = await open(LINK);
  await enter(page, 2, '4');
  await follow(page, LINK);
  await button(page, /Continue$/).click();
  await cell(page, 2, '4').waitFor();
});

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from './browser';
import * as player from './player';
import { blockStorage, fillStorage, plant, savedGames } from './storage';

const { button, digits, downloaded, enter, FOUR_ENTERED, heading, LINK, PUZZLE, startLevel, startPlaying } = player;

async function backUp(page: Page): Promise<string> {
  await button(page, 'Preferences').click();
  return (await downloaded(page, 'Back up')).text;
}

const asFile = (text: string) => ({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });

/** Restores a file in the open Preferences, and waits for these words about it. */
async function restore(page: Page, text: string, outcome: string): Promise<void> {
  await page.getByRole('dialog').locator('[type=file]').setInputFiles(asFile(text));
  await page.getByRole('dialog').getByRole('status').filter({ hasText: outcome }).waitFor();
}

const withoutClocks = (page: Page) =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes(':clock:'))));

test('a backup brings everything to another browser, and destroys nothing there', async () => {
  const { page: old } = await startPlaying();
  await enter(old, 2, '4');
  await startLevel(old, 'Hard');
  await plant(old, {
    'ninefold:best-times': '{"beginner":0,"easy":61000,"medium":69000,"hard":63000,"expert":64000}',
    'ninefold:preferences': '{"theme":"dark","showsClock":false}',
    'ninefold:game:1-2': '{"format":"ninefold-game","version":99}',
  });
  const backup = await backUp(old);

  const { page } = await startPlaying();
  await enter(page, 3, '6');
  await plant(page, {
    'ninefold:best-times': '{"beginner":60000,"easy":65000,"medium":62000,"expert":0}',
    'ninefold:preferences': '{"showsClock":true}',
  });
  await button(page, 'Preferences').click();
  await restore(page, backup, 'Restored. 3 games were added');
  expect(await page.getByRole('radio', { name: 'Dark' }).isChecked()).toBe(true);
  expect(await page.getByRole('switch', { name: 'Show the clock' }).isChecked()).toBe(true);
  await restore(page, backup, 'Restored. 0 games were added');
  expect(await savedGames(page)).toHaveLength(4);

  await page.reload();
  await page.getByRole('alert').filter({ hasText: 'newer' }).waitFor();
  expect(await digits(page)).toBe(`53.6${PUZZLE.slice(4)}`);
  await button(page, 'New game').click();
  const times = ['Beginner Best 1:00', 'Easy Best 1:01', 'Medium Best 1:02', 'Hard Best 1:03', 'Expert Best 1:04'];
  for (const name of times) await button(page, name).waitFor();
  await button(page, /^Easy 50 cells to go/).click();
  await expect.poll(() => digits(page)).toBe(FOUR_ENTERED);
});

test('a file that is damaged, newer or no backup is refused, and a full storage is owned up to', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  const backup = await backUp(page);
  const before = await withoutClocks(page);
  await restore(page, backup.slice(0, -40), 'it is damaged or cut short. Nothing has changed.');
  await restore(page, backup.replace('"version": 1', '"version": 2'), 'it was made by a newer Ninefold');
  await restore(page, backup.replace('"save"', '"sav"'), 'it is damaged');
  await restore(page, PUZZLE, 'it is not a Ninefold backup');
  expect(await withoutClocks(page)).toEqual(before);
  await fillStorage(page);
  await restore(page, backup.replaceAll('r1c3', 'r1c4'), 'Not all was restored: the storage is full or blocked');
});

test('a backup holds the game that could not be saved', async () => {
  const { context, open } = await visit();
  await blockStorage(context);
  const blocked = await open(LINK);
  await enter(blocked, 2, '4');
  const page = await (await visit()).open();
  await heading(page, 'Easy').waitFor();
  await button(page, 'Preferences').click();
  await restore(page, await backUp(blocked), 'Restored. 1 game was added');
  await page.goto(new URL(LINK, page.url()).href);
  await button(page, /Continue$/).click();
  expect(await digits(page)).toBe(FOUR_ENTERED);
});

test('a backup that is opened as a puzzle says where to restore it', async () => {
  const { page } = await startPlaying();
  const file = asFile(await backUp(page));
  await button(page, 'Close').click();
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'File' }).check();
  await page.getByLabel('Choose a file').setInputFiles(file);
  await page.getByRole('alert').filter({ hasText: 'it is a backup; choose Restore, under Preferences' }).waitFor();
});

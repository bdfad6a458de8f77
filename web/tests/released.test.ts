// What the first release saved. Every later one must open all of it.

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { visit } from './browser';
import { button, cell, digits, downloaded, heading, startPlaying } from './player';
import { plant, savedGames } from './storage';

const sample = (name: string) => fileURLToPath(new URL(`released/${name}`, import.meta.url));

test('the storage of the first release opens whole: the game, its history and clock, the time and the theme', async () => {
  const stored = JSON.parse(await readFile(sample('browser-storage.json'), 'utf8')) as Record<string, string>;
  const page = await (await visit({ colorScheme: 'light' })).open('#learn');
  await plant(page, stored);
  const [[, save] = ['', '']] = await savedGames(page);
  const { puzzle, values, moves } = JSON.parse(save) as { puzzle: string; values: string; moves: object[] };
  await page.reload();
  await page.getByRole('link', { name: 'Play' }).click();

  await heading(page, 'Expert').waitFor();
  expect(await digits(page)).toBe(values);
  const said = {
    0: '5',
    1: '1, given',
    2: 'empty, notes 1 5 9',
    3: 'empty, banned 3',
    4: 'empty, yellow, green 6',
    17: 'empty',
    77: '1',
  };
  for (const [index, words] of Object.entries(said)) await cell(page, Number(index), words).waitFor();
  await page.getByText('Checking clashes only').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe('dark');

  await button(page, 'More').click();
  expect(await page.getByRole('dialog').getByRole('definition').allInnerTexts()).toEqual(['–', '0:12', ...'––––']);
  const again = JSON.parse((await downloaded(page, 'Download game')).text) as { milliseconds: number };
  expect(again).toMatchObject({ moves, done: 10, is_helped: true });
  expect(again.milliseconds).toBeGreaterThanOrEqual(8999);
  await button(page, 'Close').click();

  await button(page, 'Redo').click();
  await cell(page, 17, '4').waitFor();
  for (let left = moves.length; left > 0; left -= 1) await page.keyboard.press('u');
  expect(await digits(page)).toBe(puzzle);
  for (const index of [2, 3, 4]) await cell(page, index, 'empty').waitFor();
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('a game that the first release saved in the terminal opens as a file, with its notes and history', async () => {
  const path = sample('terminal-game.json');
  const save = JSON.parse(await readFile(path, 'utf8')) as { puzzle: string; values: string; candidates: string[] };
  const { page } = await startPlaying();
  await button(page, 'New game').click();
  await page.getByRole('radio', { name: 'File' }).check();
  await page.getByLabel('Choose a file').setInputFiles(path);
  await heading(page, 'Hard').waitFor();
  expect(await digits(page)).toBe(save.values);
  const spoken = await page.getByRole('grid').ariaSnapshot();
  const shown = [...spoken.matchAll(/gridcell "Row \d, column \d, (?:empty, notes )?([\d ]+)/g)];
  expect(shown.map(([, listed]) => listed?.replaceAll(' ', ''))).toEqual(save.candidates);

  await button(page, 'Redo').click();
  await cell(page, 13, '3').waitFor();
  for (let left = 4; left > 0; left -= 1) await page.keyboard.press('u');
  expect(await digits(page)).toBe(save.puzzle);
  await cell(page, 0, 'empty').waitFor();
});

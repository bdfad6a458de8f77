// What a player does and sees, by role and accessible name.

import type { Locator, Page } from 'playwright-core';
import { download, visit } from './browser';

export const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
export const SOLUTION = '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
/** The puzzle with its first blank filled in. */
export const FOUR_ENTERED = `534${PUZZLE.slice(3)}`;
/** Its r1c3 should be 4. */
export const TYPO = '006901200020304070100070008460000025003000700790000064600030007040209080008706500';
export const LINK = `#puzzle=${PUZZLE}`;

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

export const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name, exact: true });

/** The cell at this place in reading order, if what is said of it is `said`. */
export function cell(page: Page, index: number, said = '.*'): Locator {
  const name = new RegExp(`^Row ${Math.floor(index / 9) + 1}, column ${(index % 9) + 1}, ${said}$`);
  return page.getByRole('gridcell', { name });
}

/** The board's 81 digits, as a screen reader gets them. */
export async function digits(page: Page): Promise<string> {
  await cell(page, 80).waitFor();
  const spoken = await page.getByRole('grid').ariaSnapshot();
  return [...spoken.matchAll(/gridcell "Row \d, column \d, (\d?)/g)].map(([, digit]) => digit || '.').join('');
}

export async function enter(page: Page, index: number, key: string): Promise<void> {
  await cell(page, index).click();
  await page.keyboard.press(key);
}

/** The file that a button gives. */
export const downloaded = (page: Page, label: string) => download(button(page, label));

/** A fresh browser, with the puzzle on the board. */
export async function startPlaying(...options: Parameters<typeof visit>) {
  const visited = await visit(...options);
  const page = await visited.open(LINK);
  await cell(page, 0, '5, given').waitFor();
  return { ...visited, page };
}

export async function startPasted(page: Page, text: string, { isContest = false } = {}): Promise<void> {
  await button(page, 'New game').click();
  const dialog = page.getByRole('dialog', { name: 'New game' });
  await dialog.getByRole('radio', { name: 'Paste' }).check();
  await dialog.getByRole('switch', { name: 'Contest' }).setChecked(isContest);
  await dialog.getByRole('textbox', { name: 'Puzzle text' }).fill(text);
  await button(dialog, 'Play').click();
}

export async function startLevel(page: Page, level: string): Promise<void> {
  await button(page, 'New game').click();
  await button(page, new RegExp(`^${level} `))
    .first()
    .click();
  await heading(page, level).waitFor();
}

export async function solvePasted(page: Page, text: string): Promise<void> {
  await page.getByRole('link', { name: 'Solve' }).click();
  await page.getByRole('textbox', { name: 'Puzzle text' }).fill(text);
  await button(page, 'Solve').click();
}

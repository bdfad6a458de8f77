// Times what a player waits for in the built site, and prints a Markdown table.

import type { Page } from 'playwright-core';
import { afterAll, test } from 'vitest';
import { LEVELS } from '../src/engine/types';
import { visit } from '../tests/browser';
import { button, cell, LINK, PUZZLE, startPasted } from '../tests/player';
import { installStopwatch, type Lap } from './stopwatch';

const TRIES = 5;
/** "Easter Monster", which is rated 11.6 and needs a nested net for its first digit. */
const HARDEST = '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1';
const BOARD = '[aria-label="Sudoku board"]';

const rows = ['| Wait | Median, ms | Best | Worst | In the worker, median |', '|---|---:|---:|---:|---:|'];

afterAll(() => void process.stdout.write(`\n${rows.join('\n')}\n\n`));

async function measure(name: string, tryOnce: (number: number) => Promise<Lap>, tries = TRIES): Promise<void> {
  const laps: Lap[] = [];
  while (laps.length < tries) laps.push(await tryOnce(laps.length));
  const sorted = (part: keyof Lap) => laps.map((lap) => lap[part]).sort((one, other) => one - other);
  const [waits, middle] = [sorted('wait'), Math.floor(tries / 2)];
  const figures = [waits[middle], waits[0], waits.at(-1), sorted('worker')[middle]];
  rows.push(`| ${name} | ${figures.map((figure) => (figure ? figure.toFixed(0) : '–')).join(' | ')} |`);
}

/** A browser that has never seen the site, with the first board on show. */
async function arrive(fragment = '', refusesStock = false): Promise<Page> {
  const { context, open } = await visit();
  await context.addInitScript(`(${installStopwatch})(); stopwatch.refusesStock = ${refusesStock}`);
  const page = await open(fragment);
  await page.evaluate(() => stopwatch.load);
  return page;
}

/** As `arrive`, once the site has done what it does after loading. */
async function settleIn(...how: Parameters<typeof arrive>): Promise<Page> {
  const page = await arrive(...how);
  await page.waitForTimeout(700);
  return page;
}

async function time(page: Page, result: string, input: () => Promise<unknown>): Promise<Lap> {
  await page.waitForFunction(() => stopwatch.unanswered === 0);
  await page.evaluate((selector) => stopwatch.arm(selector), result);
  await input();
  return page.evaluate(() => stopwatch.lap);
}

/** Clicks from inside the page, since the driver's search by role would compete with what is timed. */
function click(page: Page, text: string): Promise<void> {
  return page.evaluate((text) => {
    const controls = [...document.querySelectorAll<HTMLElement>('dialog button, main button, label')];
    const control = controls.findLast(({ textContent }) => textContent?.trim().startsWith(text));
    if (!control) throw new Error(`there is no “${text}” to click`);
    control.click();
  }, text);
}

test('loading', () =>
  measure('First load, to a playable board', async () => {
    const page = await arrive();
    const lap = await page.evaluate(() => stopwatch.load);
    await page.close();
    return lap;
  }));

test('keys and hints', async () => {
  const page = await settleIn(LINK);
  await cell(page, 2).click();
  const enter = (digit: number) =>
    time(page, `[aria-label^="Row 1, column 3, ${digit}"]`, () => page.keyboard.press(`${digit}`));
  await measure('A key press, to the next paint', (number) => enter((number % 9) + 1), 27);
  await page.keyboard.press('Delete');

  async function hint() {
    await page.keyboard.press('Escape');
    return time(page, '[aria-label=Hint]', () => page.keyboard.press('h'));
  }
  await measure('A hint', hint);
  await startPasted(page, HARDEST);
  await cell(page, 0, '1, given').waitFor();
  await measure('A hint on a hardest puzzle', hint, 3);
});

test.for(['made ahead', 'not made ahead'])('new games, %s', async (timing) => {
  const page = await settleIn(LINK, timing === 'not made ahead');
  for (const level of LEVELS) {
    await page.evaluate(() => stopwatch.seed(1));
    await measure(`A new ${level} game, ${timing}`, async () => {
      await page.evaluate(() => localStorage.clear());
      await click(page, 'New');
      return time(page, BOARD, () => click(page, level.charAt(0).toUpperCase() + level.slice(1)));
    });
  }
});

test('the Solve page', async () => {
  const page = await settleIn(LINK);
  await page.getByRole('link', { name: 'Solve' }).click();
  const walkthrough = (puzzle: string) => async () => {
    await page.locator('textarea').fill(puzzle);
    const lap = await time(page, '[aria-label=Explanation]', () => click(page, 'Solve'));
    await click(page, 'Another');
    return lap;
  };
  await measure('A walkthrough', walkthrough(PUZZLE));
  await measure('A walkthrough of a hardest puzzle', walkthrough(HARDEST), 3);

  const file = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(`${PUZZLE}\n`.repeat(1000)) };
  await click(page, 'File');
  await measure('Opening a file of 1,000 puzzles', () =>
    time(page, '[aria-label=puzzles]', () => page.locator('[type=file]').setInputFiles(file)),
  );
});

test('practice', async () => {
  const page = await settleIn('#learn/x-wing');
  await button(page, 'Play from here').click({ trial: true });
  await measure('An X-Wing to practise on', (number) =>
    time(page, '[aria-label^="Row 5"][aria-label*=given]', () => click(page, number ? 'Another' : 'Practice')),
  );
});

// Play on small screens, and under a finger.

import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from './browser';
import {
  button,
  cell,
  digits,
  enter,
  heading,
  PUZZLE,
  SOLUTION,
  solvePasted,
  startPasted,
  startPlaying,
} from './player';
import { expectInReach, onEveryScreen, SCREENS } from './reach';
import { blockStorage } from './storage';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
/** Its first step is a long argument. */
const HARD = '98.7..6..75..4......3..8.7.5....7.3...94.........2.1..3.......1.9...5.8...52....6';
/** Its first step is an XY-Wing. */
const XY_WING = '005030640004650003368014057239146785516782394487593162842361579653479000791825436';

const hintCard = (page: Page) => page.getByRole('region', { name: 'Hint' });
const keypad = (page: Page) => page.getByRole('group', { name: 'Keypad' }).getByRole('button');
const tools = (page: Page) => button(page, /^(Undo|Redo|Hint|More)$/);
const corners = (page: Page) => page.getByRole('gridcell', { name: /^Row [19], column [19],/ });

/** Marks what these match now, to be found again. A search by role is slow, and passes over what has been hidden. */
async function pinned(page: Page, name: string, ...parts: Locator[]): Promise<Locator> {
  for (const part of parts) {
    await part.first().waitFor();
    await part.evaluateAll((all, pin) => all.forEach((each) => each.setAttribute('data-pin', pin)), name);
  }
  return page.locator(`[data-pin="${name}"]`);
}

/** Asserts that all of these are in reach at once on every screen, and by scrolling when text is twice its size. */
async function expectToFit(page: Page, state: string, ...parts: Locator[]): Promise<void> {
  const needed = await pinned(page, state, ...parts);
  await onEveryScreen(page, (screen) => expectInReach(needed, screen));
  await onEveryScreen(page, (screen) => expectInReach(needed, screen, { mayScroll: true }), [200]);
}

async function boxOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${String(element)} is hidden`);
  return box;
}

/** A game that lacks only the digit in this cell, which has the cursor. */
async function startAtLastDigit(index: number): Promise<Page> {
  const { open } = await visit({ viewport: { width: 1280, height: 720 } });
  const page = await open(`#puzzle=${[...SOLUTION].with(index, '0').join('')}`);
  await cell(page, index, 'empty').click();
  return page;
}

test.for([
  { warning: 'no warning', isBlocked: false },
  { warning: 'the warning about saving', isBlocked: true },
])('every mode and hint stage fits every screen, with $warning', { timeout: 120_000 }, async ({ isBlocked }) => {
  const { context, open } = await visit();
  if (isBlocked) await blockStorage(context);
  const page = await open(`#puzzle=${PUZZLE}`);
  await enter(page, 2, '4');
  const always = [corners(page), tools(page), ...(isBlocked ? [button(page, 'Download game')] : [])];
  const entry = [keypad(page), page.getByRole('radio')];
  const status = button(page, /^(Pause|New game|Help|Preferences)$/);
  await expectToFit(page, 'digit mode', ...always, ...entry, status);
  await page.getByRole('radio', { name: 'Colour' }).check();
  const palette = page.getByRole('group', { name: 'Colours' }).getByRole('button');
  await expectToFit(page, 'colour mode', ...always, ...entry, status, palette);

  const hint = [hintCard(page).getByRole('button'), hintCard(page).getByRole('heading')];
  await button(page, 'Hint').click();
  await expectToFit(page, 'a nudge', ...always, ...entry, ...hint, hintCard(page).getByRole('paragraph'));
  await button(page, 'Name it').click();
  await expectToFit(page, 'a named hint', ...always, ...entry, ...hint, hintCard(page).getByRole('paragraph'));
  await button(page, 'Show me').click();
  await expectToFit(page, 'a drawn hint', ...always, ...hint);

  await button(page, 'Close the hint').click();
  await button(page, 'Pause').click();
  await expectToFit(page, 'a pause', button(page, 'Resume'), tools(page));
});

test('a long hint scrolls to its end inside its card, clear of Apply and Close', async () => {
  const { open } = await visit();
  const page = await open(`#puzzle=${HARD}`);
  for (const name of ['Hint', 'Name it']) await button(page, name).click();
  const buttons = hintCard(page).getByRole('button');
  await expectToFit(page, 'a long name', buttons, keypad(page), tools(page), corners(page));
  await button(page, 'Show me').click();
  const controls = await pinned(page, 'controls', buttons, tools(page), corners(page));
  const argument = page.locator('[aria-label="What the hint says"]');
  await onEveryScreen(page, async (screen) => {
    await expectInReach(argument.locator('li').last(), screen, { mayScroll: true });
    expect(await argument.evaluate((text) => text.scrollTop), screen).toBeGreaterThan(200);
    await expectInReach(controls, screen);
    const [text, apply] = [await boxOf(argument), await boxOf(controls.getByText('Apply'))];
    expect(text.y, screen).toBeGreaterThan(apply.y + apply.height - 1);
  });
});

test('the finish card shows the best times beside the whole grid', async () => {
  const page = await startAtLastDigit(80);
  await page.keyboard.press('9');
  const card = page.getByRole('region', { name: 'Solved' });
  const times = card.locator('dt, dd');
  await expectToFit(page, 'the finish', times, button(card, 'Play another'), corners(page), tools(page));
  expect(await times.count()).toBe(12);
});

test('a lost contest can be tried again on every screen, and then sets no best time', async () => {
  const { page } = await startPlaying({ viewport: SCREENS[0] });
  await startPasted(page, PUZZLE, { isContest: true });
  const name = heading(page, 'Easy contest');
  expect(await name.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  await enter(page, 2, '1');
  await expectToFit(page, 'a loss', button(page, /^(Try this puzzle again|Play another)$/), corners(page), tools(page));
  await button(page, 'Try this puzzle again').click();
  await heading(page, 'Contest lost').waitFor({ state: 'detached' });
  await name.waitFor();
  expect(await digits(page)).toBe(PUZZLE);
  for (const [index, digit] of [...SOLUTION].entries()) if (PUZZLE[index] === '.') await enter(page, index, digit);
  expect(await page.getByRole('region', { name: 'Solved' }).innerText()).toContain(
    'A game with help sets no best time.',
  );
  expect(await page.getByText('a new best time').count()).toBe(0);
});

test('the numbers of the columns are clear of the controls above the board', async () => {
  const { page } = await startPlaying();
  const expectClear = (control: Locator) =>
    onEveryScreen(page, async (screen) => {
      if (screen.startsWith('844')) return;
      const [above, number] = [await boxOf(control), await boxOf(page.locator('svg text').first())];
      expect(number.y - above.y - above.height, screen).toBeGreaterThan(-1);
    });
  await solvePasted(page, PUZZLE);
  await expectClear(button(page, 'Another'));
  await page.getByRole('link', { name: 'Hidden Single' }).click();
  await expectClear(page.getByRole('radiogroup', { name: 'Lesson or practice' }));
});

test('a ban is as dark as a given and larger than a note, and is struck through', async () => {
  const { page } = await startPlaying({ viewport: SCREENS[0] });
  await enter(page, 2, 'Shift+Digit4');
  await page.keyboard.press('Alt+Digit2');
  const look = (mark: Locator) =>
    mark.evaluate((element) => {
      const { color, fontSize, backgroundImage } = getComputedStyle(element);
      return { color, size: parseFloat(fontSize), isStruck: backgroundImage !== 'none' };
    });
  const marks = cell(page, 2, 'empty, notes 4, banned 2');
  const [ban, note] = [await look(marks.locator('[data-digit="2"]')), await look(marks.locator('[data-digit="4"]'))];
  expect(ban).toMatchObject({ color: (await look(cell(page, 0).getByText('5'))).color, isStruck: true });
  expect(note.isStruck).toBe(false);
  expect(ban.size).toBeGreaterThan(Math.max(note.size, 10));
});

test('more taps on the last digit leave the result, though Play another comes to lie under them', async () => {
  const page = await startAtLastDigit(0);
  const key = await boxOf(button(page, /^5, /));
  const [x, y] = [key.x + key.width / 2, key.y + key.height * 0.75];
  await page.mouse.click(x, y, { clickCount: 3 });
  const again = await boxOf(button(page, 'Play another'));
  expect(Math.min(x - again.x, y - again.y, again.x + again.width - x, again.y + again.height - y)).toBeGreaterThan(0);
  // A new puzzle takes a while to come, but a button that was pressed has the focus at once.
  expect(await page.locator('button:focus').count()).toBe(0);
  expect(await digits(page)).toBe(SOLUTION);
  await button(page, 'Play another').click();
  await heading(page, 'Solved').waitFor({ state: 'detached' });
});

test('a double tap on Show me neither applies the hint nor goes back', async () => {
  const { page } = await startPlaying(SMALL_PHONE);
  for (const name of ['Hint', 'Name it']) await button(page, name).click();
  await button(page, 'Show me').dblclick();
  await button(page, 'Apply').click({ trial: true });
  expect(await digits(page)).toBe(PUZZLE);

  await enter(page, 2, '1');
  await button(page, 'Hint').click();
  await button(page, 'Show me').dblclick();
  await button(page, 'Go back').click({ trial: true });
  expect(await digits(page)).toBe(`531${PUZZLE.slice(3)}`);
});

test('the cursor shows where a digit will go while a hint is drawn', async () => {
  const { page } = await startPlaying(SMALL_PHONE);
  for (const name of ['Hint', 'Name it', 'Show me']) await button(page, name).click();
  await cell(page, 2).click();
  await button(page, 'Apply').waitFor();
  const ringed = await page
    .getByRole('gridcell')
    .evaluateAll((cells) =>
      cells.flatMap((each, index) => (getComputedStyle(each, '::after').outlineStyle === 'solid' ? [index] : [])),
    );
  expect(ringed).toEqual([2]);
  await page.keyboard.press('4');
  await cell(page, 2, '4').waitFor();
});

/** The cells that lie inside each outline on the board, by their places in reading order. */
function outlined(page: Page): Promise<number[][]> {
  return page.locator('rect.named').evaluateAll((outlines) =>
    outlines.map((outline) => {
      const { left, right, top, bottom } = outline.getBoundingClientRect();
      return [...document.querySelectorAll('[role=gridcell]')].flatMap((each, index) => {
        const box = each.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        return x > left && x < right && y > top && y < bottom ? [index] : [];
      });
    }),
  );
}

test('a nudge outlines the box that it names, and shows no candidates that would give a single away', async () => {
  const { page } = await startPlaying(SMALL_PHONE);
  await button(page, 'Hint').click();
  const nudge = await hintCard(page)
    .getByText(/box \d/)
    .innerText();
  const box = Number(/box (\d)/.exec(nudge)?.[1]) - 1;
  const corner = Math.floor(box / 3) * 27 + (box % 3) * 3;
  expect(await outlined(page)).toEqual([[0, 1, 2, 9, 10, 11, 18, 19, 20].map((offset) => corner + offset)]);
  expect(await page.getByRole('gridcell', { name: /notes/ }).count()).toBe(0);
  await button(page, 'Close the hint').click();
  expect(await outlined(page)).toEqual([]);
});

test('a nudge about candidates shows them and outlines its cell, until it is closed', async () => {
  const { open } = await visit(SMALL_PHONE);
  const page = await open(`#puzzle=${XY_WING}`);
  await button(page, 'Hint').click();
  const nudge = await hintCard(page)
    .getByText(/r\dc\d/)
    .innerText();
  const named = [...nudge.matchAll(/r(\d)c(\d)/g)].map(([, row, column]) => [Number(row) * 9 + Number(column) - 10]);
  expect(await outlined(page)).toEqual(named);
  const noted = page.getByRole('gridcell', { name: /empty, notes/ });
  expect(await noted.count()).toBe(XY_WING.match(/0/g)?.length);
  await button(page, 'Close the hint').click();
  expect(await noted.count()).toBe(0);
});

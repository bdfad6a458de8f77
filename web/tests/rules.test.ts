// The rules of the game as a player meets them: notes, help, colours and keys.

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from './browser';
import * as player from './player';

const { button, cell, digits, enter, FOUR_ENTERED, heading, PUZZLE, SOLUTION, startPlaying } = player;

const said = (page: Page, text: string) => page.getByText(text).first().waitFor({ state: 'attached' });

async function fromMore(page: Page, action: string) {
  await button(page, 'More').click();
  await button(page, action).click();
}

async function switchOn(page: Page, preference: string) {
  await button(page, 'Preferences').click();
  await page.getByRole('switch', { name: preference }).check();
  await button(page, 'Close').click();
}

async function switchNotes(page: Page, index: number, notes: string) {
  await cell(page, index).click();
  for (const digit of notes) await page.keyboard.press(`Shift+Digit${digit}`);
}

type Key = Omit<KeyboardEventInit, 'view'>;

/** Playwright's keyboard has only the American layout, so another's key is sent as an event. */
const pressKey = (page: Page, key: Key) =>
  page.evaluate((init) => {
    document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }));
  }, key);

test('a note that was never written is no mistake', async () => {
  // The three blanks should be 5, 3 and 4.
  const page = await (await visit()).open(`#puzzle=000${SOLUTION.slice(3)}`);
  for (const index of [0, 1, 2]) await switchNotes(page, index, '9');
  await button(page, 'Hint').click();
  await heading(page, 'Where to look').waitFor();
});

test('a note rubbed out of a complete set stays out, and is a mistake if it was the true one', async () => {
  const { page } = await startPlaying();
  await switchNotes(page, 2, '1244');
  await fromMore(page, 'Fill in notes');
  await said(page, 'Notes filled in. A game with help sets no best time.');
  await cell(page, 3, 'empty, notes 2 6').waitFor();
  await cell(page, 2, 'empty, notes 1 2').waitFor();
  await button(page, 'Hint').click();
  await heading(page, 'A mistake').waitFor();
});

test('going back on a clean board says so, and costs no best time', async () => {
  const { page } = await startPlaying();
  await fromMore(page, 'Go back to my first mistake');
  await said(page, 'There is no mistake on the board.');
  for (const [index, digit] of [...SOLUTION].entries()) if (PUZZLE[index] === '.') await enter(page, index, digit);
  await said(page, 'a new best time');
});

test('a nearly full grid sets no best time, and says why', async () => {
  const page = await (await visit()).open(`#puzzle=0${SOLUTION.slice(1)}`);
  await enter(page, 0, '5');
  await page.getByRole('region', { name: 'Solved' }).getByText('over 45 givens sets no best time').waitFor();
});

test('a Sukaku opens with its candidates, even in a contest', async () => {
  const marks = (...digits: number[]) => '123456789'.replace(/\d/g, (at) => (digits.includes(Number(at)) ? at : '.'));
  const sukaku = [...SOLUTION].map(Number).map((digit, index) => marks(digit, index ? (digit % 9) + 1 : 1));
  const { page } = await startPlaying();
  await player.startPasted(page, sukaku.join(''), { isContest: true });
  await cell(page, 0, 'empty, notes 1 5').waitFor();
});

test('with the digit chosen first, a filled cell leaves the digit in hand', async () => {
  const { page } = await startPlaying();
  await switchOn(page, 'Digit first');
  await cell(page, 0).click();
  await cell(page, 3).click();
  expect(await digits(page)).toBe(PUZZLE);
  await button(page, /^4, /).click();
  await cell(page, 0).click();
  await page.keyboard.press('ArrowRight');
  await cell(page, 2).click();
  expect(await digits(page)).toBe(FOUR_ENTERED);
});

test('digits and shortcuts work on other keyboard layouts', async () => {
  const { page } = await startPlaying();
  await cell(page, 2).click();
  const presses: [layout: string, key: Key, result: string][] = [
    ['AZERTY', { key: '4', code: 'Digit4', shiftKey: true }, '4'],
    ['Russian', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'empty'],
    ['Greek', { key: 'ρ', code: 'KeyR' }, '4'],
    ['Dvorak', { key: ';', code: 'KeyZ', ctrlKey: true }, '4'],
    ['Dvorak', { key: 'z', code: 'Slash', ctrlKey: true }, 'empty'],
    ['number pad', { key: '2', code: 'Numpad2' }, '2'],
    ['AZERTY', { key: 'à', code: 'Digit0' }, 'empty'],
    ['number pad', { key: 'End', code: 'Numpad1', shiftKey: true }, 'empty, notes 1'],
    ['Windows', { key: 'ArrowDown', code: 'Numpad2', modifierNumLock: true }, 'empty, notes 1 2'],
    ['Russian', { key: '?', code: 'Digit7', shiftKey: true }, 'empty, notes 1 2 7'],
  ];
  for (const [layout, key, result] of presses) {
    await pressKey(page, key);
    expect(await cell(page, 2, result).count(), `${key.key} on ${layout}`).toBe(1);
  }
  expect(await page.getByRole('dialog').count()).toBe(0);
});

test('a coloured candidate goes when its digit is placed, and Erase takes it', async () => {
  const { page } = await startPlaying();
  await cell(page, 2).click();
  await page.keyboard.type('c2c');
  await cell(page, 2, 'empty, yellow 2').waitFor();
  await enter(page, 8, '2');
  await cell(page, 2, 'empty').waitFor();
  await page.keyboard.press('u');
  await cell(page, 2, 'empty, yellow 2').waitFor();
  await enter(page, 2, 'Delete');
  await cell(page, 2, 'empty').waitFor();
});

test('a note brings hidden notes into sight', async () => {
  const { page } = await startPlaying();
  await switchOn(page, 'Hide notes');
  await switchNotes(page, 2, '4');
  await cell(page, 2, 'empty, notes 4').waitFor();
});

test('undo and redo name their cell, and going back counts its moves', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '1');
  await enter(page, 3, '6');
  await cell(page, 40).click();
  await page.keyboard.press('u');
  await said(page, 'Undid the move in r1c4.');
  expect(await cell(page, 3).getAttribute('aria-selected')).toBe('true');
  await page.keyboard.press('r');
  await said(page, 'Redid the move in r1c4.');
  await fromMore(page, 'Go back to my first mistake');
  await said(page, 'Undid 2 moves, to before your first mistake.');
});

test('all singles are played only when their key is pressed twice in a row', async () => {
  const { page } = await startPlaying();
  await page.keyboard.type('axa');
  await pressKey(page, { key: 'a', code: 'KeyA', repeat: true });
  await said(page, 'Press A again');
  // A hint would be dropped, or never sought, if the singles were being played.
  await button(page, 'Hint').click();
  await heading(page, 'Where to look').waitFor();
  expect(await digits(page)).toBe(PUZZLE);
  await page.keyboard.type('xaa');
  await heading(page, 'Solved').waitFor();
});

test('a new game is announced, and a count of digits is a word', async () => {
  const { page } = await startPlaying();
  await player.startLevel(page, 'Beginner');
  await said(page, 'New game: Beginner');
  await player.startPasted(page, '7..7..7'.padEnd(81, '.'));
  await said(page, 'row 1 has 7 three times');
});

test('a lesson spells colour as the game does', async () => {
  const page = await (await visit()).open('#learn/multi-colors');
  await heading(page, /^Multi-Colours/)
    .first()
    .waitFor();
  expect(await page.getByRole('main').innerText()).not.toMatch(/color/i);
});

import { expect, test } from 'vitest';
import { PHONE, tap, visit } from './browser';
import * as player from './player';

const { button, cell, digits, enter, heading, PUZZLE, SOLUTION, startPlaying, TYPO } = player;

test('a game is finished by keyboard alone', async () => {
  const { page } = await startPlaying();
  for (const [index, digit] of [...SOLUTION].entries()) {
    if (PUZZLE[index] === '.') await page.keyboard.press(digit);
    if (index === PUZZLE.lastIndexOf('.')) break;
    const keys = index % 9 < 8 ? ['ArrowRight'] : ['Home', 'ArrowDown'];
    for (const key of keys) await page.keyboard.press(key);
  }
  await heading(page, 'Solved').waitFor();
  await page.getByText('a new best time').waitFor();
  expect(await digits(page)).toBe(SOLUTION);
});

test('a game is finished by touch alone, cell first and then digit first', async () => {
  const { open } = await visit(PHONE);
  const phone = await open(`#puzzle=${PUZZLE.slice(0, 9)}${SOLUTION.slice(9, 72)}${PUZZLE.slice(72)}`);
  const blanks = [...(await digits(phone))].flatMap((shown, index) => (shown === '.' ? [index] : []));
  const key = (digit?: string) => button(phone, new RegExp(`^${digit}, `));
  const later = blanks.filter((index) => '246'.includes(SOLUTION.charAt(index)));
  for (const index of blanks.filter((index) => !later.includes(index))) {
    await tap(cell(phone, index));
    await tap(key(SOLUTION[index]));
  }

  await tap(button(phone, 'Preferences'));
  await tap(phone.getByRole('switch', { name: 'Digit first' }));
  await tap(button(phone, 'Close'));
  const before = await digits(phone);
  // A digit that is put down again writes nothing.
  await tap(key('2'));
  await tap(key('2'));
  await tap(cell(phone, 2));
  for (const digit of '246') {
    await tap(key(digit));
    expect(await key(digit).getAttribute('aria-pressed')).toBe('true');
    if (digit === '2') expect(await digits(phone)).toBe(before);
    for (const index of later.filter((index) => SOLUTION[index] === digit)) await tap(cell(phone, index));
  }
  await heading(phone, 'Solved').waitFor();
  expect(await digits(phone)).toBe(SOLUTION);
});

test('a hint goes from a nudge by way of its lesson to a true digit', async () => {
  const { page } = await startPlaying();
  await button(page, 'Hint').click();
  const hint = page.getByRole('region', { name: 'Hint' });
  await heading(page, 'Where to look').waitFor();
  await button(hint, 'Name it').click();
  await hint.getByRole('link', { name: /Single/ }).click();
  await heading(page, 'Why it works').waitFor();
  await page.goBack();
  await button(hint, 'Show me').click();
  expect(await digits(page)).toBe(PUZZLE);
  await button(hint, 'Apply').click();
  const placed = [...(await digits(page))].flatMap((digit, at) =>
    digit === PUZZLE[at] ? [] : [digit === SOLUTION[at]],
  );
  expect(placed).toEqual([true]);
});

test('a hint finds a wrong digit, and goes back to before it', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '1');
  await button(page, 'Hint').click();
  await page.getByRole('region', { name: 'Hint' }).getByText('There is a mistake in box 1.').waitFor();
  await button(page, 'Show me').click();
  await page.getByRole('region', { name: 'Hint' }).getByText('The entry in r1c3 is wrong.').waitFor();
  await button(page, 'Go back').click();
  expect(await digits(page)).toBe(PUZZLE);
});

test('a digit that slipped to the next cell is marked and moved back, on a small phone', async () => {
  const { page } = await startPlaying({ ...PHONE, viewport: { width: 360, height: 640 } });
  const original = '....75..159.2.....72..9...4..51...472.......547...96..8...4..79.....1.581..92....';
  await player.startPasted(page, original.replace('1.58', '.158'));
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Compare the marked cells with the paper').waitFor();
  await cell(page, 69, '1, given, clash').waitFor();
  expect(await dialog.getByRole('gridcell', { name: /clash/ }).count()).toBe(2);
  const first = dialog.getByRole('list', { name: 'Repairs' }).getByRole('button').first();
  expect(await first.innerText()).toBe('Move the 1 from r8c7 to r8c6');
  await tap(first);
  await dialog.waitFor({ state: 'detached' });
  expect(await digits(page)).toBe(original);
});

test('what is typed in outlives the dialog, and its typo is repaired', async () => {
  const { page } = await startPlaying();
  async function typeIn() {
    await button(page, 'New game').click();
    await page.getByRole('radio', { name: 'Type in' }).click();
  }
  await typeIn();
  await page.keyboard.type(TYPO);
  await page.keyboard.press('Escape');
  await typeIn();
  await page.keyboard.press('Enter');
  await cell(page, 2, '6, given, clash').waitFor();
  await button(page, 'Change r1c3 from 6 to 4').click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await digits(page)).toBe(`004${TYPO.slice(3)}`.replaceAll('0', '.'));
});

test('a wrong digit loses a contest, for good', async () => {
  const { page } = await startPlaying();
  await player.startPasted(page, PUZZLE, { isContest: true });
  await heading(page, 'Easy contest').waitFor();
  expect(await button(page, 'Hint').isDisabled()).toBe(true);
  await enter(page, 2, '1');
  await heading(page, 'Contest lost').waitFor();
  await page.reload();
  await heading(page, 'Contest lost').waitFor();
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('markup in an imported title stays text, through an explanation that steps to the solution', async () => {
  const { page } = await startPlaying();
  const title = '<img src=x alt=planted onerror=alert(1)><b>bold</b>';
  await player.startPasted(page, JSON.stringify({ puzzle: PUZZLE, title }));
  await heading(page, `Easy · ${title}`).waitFor();
  await player.solvePasted(page, `${PUZZLE} # ${title}`);
  await button(page, 'Next step').waitFor();
  await heading(page, `Easy · ${title}`).waitFor();
  expect(await page.getByRole('img', { name: 'planted' }).count()).toBe(0);
  await button(page, 'Next step').click();
  await page.getByText('Step 2 of 51').waitFor();
  await button(page, 'Solution').click();
  expect(await digits(page)).toBe(SOLUTION);
});

test('a practice position can be played', async () => {
  const { open } = await visit();
  const page = await open('#learn/x-wing');
  await page.getByRole('radio', { name: 'Practice' }).check();
  await button(page, 'Show me').click();
  const position = await digits(page);
  await button(page, 'Play from here').click();
  await page.getByRole('grid', { name: 'Sudoku board' }).waitFor();
  expect(await digits(page)).toBe(position);
});

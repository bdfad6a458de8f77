import { expect, test } from 'vitest';
import { visit } from './browser';
import { button, cell, digits, downloaded, enter, FOUR_ENTERED, PUZZLE, startPasted, startPlaying } from './player';

async function exportAfterSomeWork() {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  await enter(page, 3, 'Shift+Digit6');
  await enter(page, 5, 'Alt+Digit2');
  await enter(page, 6, '1');
  await button(page, 'More').click();
  const menu = (name: string) => page.getByRole('combobox', { name });
  return { page, part: menu('What to export'), format: menu('Format') };
}

test('the default export brings back givens, entries right and wrong, notes and bans', async () => {
  const { page } = await exportAfterSomeWork();
  await page.getByText('Keeps the whole game').waitFor();
  const { text } = await downloaded(page, 'Download file');
  const friend = await (await visit()).open();
  await startPasted(friend, text);
  const said = { 0: '5, given', 2: '4', 3: 'empty, notes 6', 5: 'empty, banned 2', 6: '1' };
  for (const [index, words] of Object.entries(said)) await cell(friend, Number(index), words).waitFor();
  expect(await digits(friend)).toBe(`${FOUR_ENTERED.slice(0, 6)}1${PUZZLE.slice(7)}`);
});

test('every other format says what it leaves out, and stays chosen', async () => {
  const { page, part, format } = await exportAfterSomeWork();
  const remarks = {
    'One line': 'entries, removed candidates, notes',
    'Forum grid': 'difference between givens and entries, notes',
    HoDoKu: 'notes',
  };
  for (const [name, first] of Object.entries(remarks)) {
    await format.selectOption(name);
    await page.getByText(`Leaves out the ${first}, colours, history and time.`).waitFor();
  }
  for (const name of (await format.getByRole('option').allInnerTexts()).slice(1)) {
    await format.selectOption(name);
    await page.getByText(/^Leaves out the .*notes/).waitFor();
  }
  await format.selectOption('SadMan');
  for (const name of ['Givens', 'Solution', 'Position']) {
    await part.selectOption(name);
    expect(await format.inputValue()).toBe('sdk');
  }
});

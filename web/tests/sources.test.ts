// Puzzles that a player pastes, types in, or opens from a file or a folder.

import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { isFirefox } from './browser';
import { button, cell, digits, downloaded, heading, PUZZLE, startPasted, startPlaying, TYPO } from './player';
import { BROKEN_SUKAKU, PENCIL_MARKS, SUKAKU } from './marks';
import { expectInReach, onEveryScreen } from './reach';

/** A fresh browser, with this source chosen under New. */
async function openSource(name: string) {
  const { page } = await startPlaying();
  await button(page, 'New game').click();
  const dialog = page.getByRole('dialog', { name: 'New game' });
  await dialog.getByRole('radio', { name }).check();
  return { page, dialog };
}

const inDialog = (page: Page, index: number, said?: string) =>
  page.getByRole('dialog').locator(cell(page, index, said));

async function typed(dialog: Locator, count: number): Promise<string> {
  return (await dialog.getByRole('gridcell').allInnerTexts())
    .slice(0, count)
    .map((text) => text.trim() || '.')
    .join('');
}

async function listed(page: Page, name: string): Promise<string[]> {
  const list = page.getByRole('list', { name });
  await list.waitFor();
  return list.getByRole('button').allInnerTexts();
}

const chooseFile = (dialog: Locator, name: string, text: string) =>
  dialog.getByLabel('Choose a file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a pencil-mark grid opens with its marks, and a Sukaku with its candidates', async () => {
  const { page } = await startPlaying();
  await startPasted(page, PENCIL_MARKS);
  await cell(page, 2, 'empty, notes 2 4\\b.*').waitFor();
  await startPasted(page, SUKAKU);
  await cell(page, 0, 'empty, notes 5 6\\b.*').waitFor();
});

test('a broken Sukaku is shown with its candidates, and is changed as text', async () => {
  const { page } = await startPlaying();
  await startPasted(page, BROKEN_SUKAKU);
  const verdict = page.getByRole('dialog').getByRole('alert');
  const said = await verdict.innerText();
  expect(said).toMatch(/^No solution/);
  await inDialog(page, 1, 'empty, notes 3 4\\b.*').waitFor();
  await button(page, 'Change it myself').click();
  await button(page.getByRole('dialog'), 'Play').click();
  expect(await verdict.innerText()).toBe(said);
});

test('Erase takes the digit just typed or the chosen one, and Space takes none', async () => {
  const { page, dialog } = await openSource('Type in');
  const press = async (...names: string[]) => {
    for (const name of names) await button(dialog, name).click();
  };
  await press('1', '2', '3');
  await inDialog(page, 1).click();
  await press('9', 'Erase');
  expect(await typed(dialog, 4)).toBe('1.3.');
  await press('8');
  await inDialog(page, 2).click();
  await press('Erase');
  expect(await typed(dialog, 4)).toBe('18..');
  await inDialog(page, 0).click();
  await press('Space');
  await page.keyboard.type(' 7');
  expect(await typed(dialog, 4)).toBe('187.');
  for (let times = 0; times < 2; times++) await page.keyboard.press('Backspace');
  expect(await typed(dialog, 4)).toBe('1...');
});

test('a typo stays marked while it is changed by hand', async () => {
  const { page, dialog } = await openSource('Type in');
  await page.keyboard.type(TYPO);
  await button(dialog, 'Play').click();
  await dialog.getByRole('list', { name: 'Repairs' }).waitFor();
  const marked = dialog.getByRole('gridcell', { name: /clash/ });
  const labels = async () => (await dialog.getByRole('grid').ariaSnapshot()).match(/"Row.*clash.*"/g);
  const before = await labels();
  await button(dialog, 'Change it myself').click();
  await marked.first().waitFor();
  expect(await labels()).toEqual(before);
  await inDialog(page, 2, '6, given, clash.*').click();
  await page.keyboard.press('4');
  await inDialog(page, 2, '4, given').waitFor();
  await button(dialog, 'Play').click();
  await dialog.waitFor({ state: 'detached' });
  expect(await digits(page)).toBe(`004${TYPO.slice(3)}`.replaceAll('0', '.'));
});

test("a file's puzzles are told apart, and what programs write beside them is no title", async () => {
  const { page, dialog } = await openSource('File');
  const games = `<game data="${PUZZLE.replaceAll('.', '0')}"/>`.repeat(2);
  await chooseFile(dialog, 'easy.opensudoku', `<opensudoku><name>Sudoku Easy</name>${games}</opensudoku>`);
  expect(await listed(page, 'puzzles')).toEqual(['Sudoku Easy, no. 1', 'Sudoku Easy, no. 2']);
  await chooseFile(dialog, 'list.txt', `${PUZZLE} ED=1.2/1.2/1.2\n207af5339dba ${PUZZLE} 1.2\n${PUZZLE} # Monday\n`);
  await expect.poll(() => listed(page, 'puzzles')).toEqual(['Puzzle 1', 'Puzzle 2', 'Monday']);
  await button(dialog, 'Monday').click();
  await heading(page, /· Monday$/).waitFor();
});

test('a save that is cut short is refused in plain words', async () => {
  const { page } = await startPlaying();
  await button(page, 'More').click();
  const save = await downloaded(page, 'Download game');
  await page.keyboard.press('Escape');
  await startPasted(page, save.text.slice(0, 200));
  expect(await page.getByRole('dialog').getByRole('alert').innerText()).toBe(
    'The saved game is damaged: its end is missing.',
  );
});

const FOLDER = { 'may/daily.txt': `${PUZZLE} # May`, 'june/daily.txt': `${PUZZLE} # June`, '.git/config': '' };

async function expectFolderToOpen(page: Page) {
  expect(await listed(page, 'files')).toEqual(['june/daily.txt', 'may/daily.txt']);
  await button(page, 'may/daily.txt').click();
  await heading(page, /· May$/).waitFor();
}

// Playwright can't give Firefox's chooser a folder.
test.skipIf(isFirefox)("a folder's files are listed by their paths", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'ninefold-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [path, text] of Object.entries(FOLDER)) {
    await mkdir(dirname(join(folder, path)));
    await writeFile(join(folder, path), text);
  }
  const { page, dialog } = await openSource('Folder');
  await dialog.getByLabel('Choose a folder').setInputFiles(folder);
  await expectFolderToOpen(page);
});

test('a folder that is dropped, even on the file chooser, is listed', async () => {
  const { page, dialog } = await openSource('File');
  await dialog.getByLabel('Choose a file').evaluate((chooser, files) => {
    // A script can't put a folder in a drag, so these stand in for the entries that a browser makes of one.
    const folder = (name: string, entries: object[]) => ({
      name,
      isDirectory: true,
      createReader() {
        const left = [...entries];
        return { readEntries: (take: (batch: object[]) => void) => take(left.splice(0, 1)) };
      },
    });
    const inner = Object.entries(files).map(([path, text]) => {
      const [outer = '', name = ''] = path.split('/');
      return folder(outer, [{ name, file: (take: (file: File) => void) => take(new File([text], name)) }]);
    });
    const items = [{ kind: 'file', webkitGetAsEntry: () => folder('puzzles', inner) }];
    const drop = new Event('drop', { bubbles: true, cancelable: true });
    chooser.dispatchEvent(Object.assign(drop, { dataTransfer: { types: ['Files'], items, files: [] } }));
  }, FOLDER);
  await expectFolderToOpen(page);
});

test.for(['New', 'Solve'])(
  'every source under %s is in reach on a small screen',
  { timeout: 120_000 },
  async (place) => {
    const { page } = await startPlaying();
    await (place === 'New' ? button(page, 'New game') : page.getByRole('link', { name: 'Solve' })).click();
    const form = place === 'New' ? page.getByRole('dialog') : page.getByRole('main');
    const choose = (name: string) => form.getByRole('radio', { name }).check();
    await onEveryScreen(page, async (screen) => {
      await choose('Paste');
      await expectInReach(form.getByRole('radio').or(form.getByRole('button')), screen, { mayScroll: true });
      await choose('Type in');
      const keys = form.getByRole('button', { name: /^(\d|Erase|Clear|Space|Play|Solve)$/ });
      await expectInReach(keys.or(form.getByRole('grid')), screen);
      await choose('File');
      await chooseFile(form, 'two.txt', `${PUZZLE}\n${TYPO}\n`);
      await expectInReach(button(form, 'Puzzle 1').or(button(form, 'Pick at random')), screen);
      await chooseFile(form, 'letter.txt', 'Dear reader');
      await expectInReach(form.getByRole('alert'), screen);
    });
  },
);

test('typing goes on after its last digit, when the dialog was closed or the page reloaded', async () => {
  const { page, dialog } = await openSource('Type in');
  const typeOn = async (digit: string) => {
    await button(page, 'New game').click();
    await dialog.getByRole('radio', { name: 'Type in' }).check();
    await button(dialog, digit).click();
  };
  for (const name of ['5', 'Space', '3', 'Close']) await button(dialog, name).click();
  await typeOn('7');
  await page.reload();
  await typeOn('9');
  expect(await typed(dialog, 6)).toBe('5.379.');
});

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { isFirefox } from './browser';
import { button, cell, digits, downloaded, enter, FOUR_ENTERED, PUZZLE, SOLUTION, startPlaying } from './player';

/** Drops a file of this text, so many times over, on the window. */
function drop(page: Page, name: string, text: string, times = 1): Promise<void> {
  return page.evaluate(
    ({ name, text, times }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text.repeat(times)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text, times },
  );
}

test('a game is exported, printed and downloaded, and opens again after files that are refused', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  await button(page, 'More').click();
  await page.getByRole('combobox', { name: 'What to export' }).selectOption('Givens');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('One line');
  expect(await downloaded(page, 'Download file')).toEqual({ name: 'ninefold-givens.txt', text: `${PUZZLE}\n` });
  await page.getByRole('combobox', { name: 'What to export' }).selectOption('Position');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('Forum grid');
  expect((await downloaded(page, 'Download file')).text).toMatch(/^\D*5 +3 +4 /);
  const save = await downloaded(page, 'Download game');
  await page.getByRole('combobox', { name: 'What to export' }).selectOption('Solution');
  await page.getByRole('combobox', { name: 'Format' }).selectOption('SadMan');
  const { name, text } = await downloaded(page, 'Download file');
  expect([name, text.replace(/\D/g, '')]).toEqual(['ninefold-solution.sdk', SOLUTION]);

  if (!isFirefox) {
    await page.emulateMedia({ media: 'print' });
    expect([await page.getByRole('button').count(), await digits(page)]).toEqual([0, FOUR_ENTERED]);
    await page.emulateMedia({ media: 'screen' });
  }
  await button(page, 'Restart').click();

  const alert = page.getByRole('dialog').getByRole('alert');
  await drop(page, 'huge.txt', `${PUZZLE}\n`, 410_000);
  await alert.filter({ hasText: '“huge.txt” can’t be read: it is over 32 MB' }).waitFor();
  await drop(page, 'picture.png', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 100);
  await alert.filter({ hasText: '“picture.png” can’t be read' }).waitFor();
  await drop(page, save.name, save.text);
  await cell(page, 2, '4').waitFor();
  await button(page, 'Undo').click();
  expect(await digits(page)).toBe(PUZZLE);
});

test.each(['little', 'big'])('a file in %s-endian UTF-16 opens', async (order) => {
  const { page } = await startPlaying();
  const text = Buffer.from(`\ufeff${FOUR_ENTERED}\r\n`, 'utf16le');
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'puzzle.txt'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...(order === 'big' ? text.swap16() : text)],
  );
  await expect.poll(() => digits(page)).toBe(FOUR_ENTERED);
});

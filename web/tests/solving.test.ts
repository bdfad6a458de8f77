// The Solve page.

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from './browser';
import { BROKEN_SUKAKU, PENCIL_MARKS, SUKAKU } from './marks';
import { button, cell, digits, heading, PUZZLE, solvePasted, TYPO } from './player';
import { expectInReach, onEveryScreen } from './reach';

async function startSolving(text: string): Promise<Page> {
  const page = await (await visit()).open('#solve');
  await solvePasted(page, text);
  return page;
}

const explanation = (page: Page) => page.getByRole('region', { name: 'Explanation' });

test('a puzzle of candidates is shown with them, whether it is proper or broken', async () => {
  const page = await startSolving(PENCIL_MARKS);
  await explanation(page).waitFor();
  await cell(page, 2, 'empty, notes 2 4').waitFor();
  await button(page, 'Another').click();
  await solvePasted(page, SUKAKU);
  await explanation(page).waitFor();
  await cell(page, 0, 'empty, notes 5 6').waitFor();
  await button(page, 'Another').click();
  await solvePasted(page, BROKEN_SUKAKU);
  expect(await page.getByRole('alert').innerText()).toMatch(/^No solution/);
  await cell(page, 0, 'empty, notes 3 4\\b.*').waitFor();
  await button(page, 'Another').click();
  await solvePasted(page, SUKAKU.slice(1));
  expect(await page.getByRole('alert').innerText()).toContain('expected the 729 candidates of a Sukaku, found 728');
});

test('the step outlasts a lesson and a reload, and a puzzle that was left stays away', async () => {
  const page = await startSolving(PUZZLE);
  for (let times = 0; times < 3; times++) await button(page, 'Next step').click();
  const fourth = explanation(page).getByText(/^Step 4 of/);
  await fourth.waitFor();
  const board = await digits(page);
  await explanation(page).getByRole('link').click();
  await heading(page, 'Why it works').waitFor();
  await page.goBack();
  await fourth.waitFor();
  await page.reload();
  await fourth.waitFor();
  expect(await digits(page)).toBe(board);

  await button(page, 'Another').click();
  await page.reload();
  await solvePasted(page, TYPO);
  await heading(page, 'Broken puzzle').waitFor();
});

test("a broken link's puzzle is printed with its verdict, and can be changed by hand", async () => {
  const page = await (await visit()).open(`#puzzle=${TYPO}`);
  await heading(page, 'Broken puzzle').waitFor();
  await page.emulateMedia({ media: 'print' });
  expect(await page.getByRole('alert').innerText()).toMatch(/^No solution/);
  await page.getByRole('list', { name: 'Repairs' }).getByRole('button').first().waitFor();
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Change it myself').click();
  await page.getByRole('grid', { name: 'Givens' }).waitFor();
  expect(await digits(page)).toBe(TYPO.replaceAll('0', '.'));
  await cell(page, 2, '6, given, clash.*').click();
  await page.keyboard.press('4');
  await page.keyboard.press('Enter');
  await page.getByText('One solution', { exact: true }).waitFor();
});

test('a verdict and an explanation are in reach on a small screen', { timeout: 120_000 }, async () => {
  const page = await startSolving(`${TYPO} # The very hard one from the back page of the Sunday paper`);
  const repairs = page.getByRole('list', { name: 'Repairs' }).getByRole('button');
  await onEveryScreen(page, async (screen) => {
    await expectInReach(page.getByRole('grid').or(button(page, 'Another')), screen);
    await expectInReach(repairs.or(button(page, 'Change it myself')), screen, { mayScroll: true });
  });
  await repairs.first().click();
  const controls = button(page, /^(Play it|Another|Previous step|Next step)$/).or(page.getByRole('slider'));
  await onEveryScreen(page, async (screen) => {
    await expectInReach(button(page, 'Solution'), screen, { mayScroll: true });
    await button(page, 'Next step').click();
    await expectInReach(controls.or(page.getByRole('grid')).or(explanation(page).getByRole('heading')), screen);
  });
});

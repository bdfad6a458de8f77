import axe from 'axe-core';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE, visit } from './browser';
import { button, cell, enter, heading, PUZZLE, SOLUTION, solvePasted, startPlaying, TYPO } from './player';

const TINY = { width: 260, height: 380 };

async function audit(page: Page, screen: string): Promise<void> {
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const findings = serious.flatMap(({ nodes }) => nodes.map((node) => `${node.html}: ${node.failureSummary}`));
  expect.soft(findings, screen).toEqual([]);
  if (!(await page.evaluate(() => navigator.maxTouchPoints))) await fitsTinyWindow(page, screen);
}

async function expectFocusOn(element: Locator): Promise<void> {
  const hasFocus = () => element.evaluate((it) => it === document.activeElement);
  await expect.poll(hasFocus, { message: `${String(element)} has the focus` }).toBe(true);
}

async function fitsTinyWindow(page: Page, screen: string): Promise<void> {
  const size = page.viewportSize() ?? TINY;
  await page.setViewportSize(TINY);
  const widths = await page.evaluate(() =>
    [document.body, ...document.querySelectorAll('dialog')].map((box) => box.scrollWidth - box.clientWidth),
  );
  expect.soft(Math.max(...widths), `${screen} overflows sideways`).toBe(0);
  await page.setViewportSize(size);
}

test.for([
  { look: 'a light desktop', options: { colorScheme: 'light' } as const },
  { look: 'a dark phone', options: { colorScheme: 'dark', ...PHONE } as const },
])('no screen has a serious finding or overflows on $look', { timeout: 120_000 }, async ({ options }) => {
  const { page } = await startPlaying(options);
  await page.evaluate(axe.source);
  await enter(page, 3, 'Shift+Digit6');
  await enter(page, 3, 'Alt+Digit2');
  await enter(page, 2, '5');
  await audit(page, 'a game with a note, a ban and a clash');
  await button(page, 'Undo').click();
  for (const name of ['Hint', 'Name it', 'Show me']) await button(page, name).click();
  await audit(page, 'a hint');

  for (const name of ['New game', 'More', 'Preferences', 'Help']) {
    await button(page, name).click();
    await audit(page, name);
    await button(page.getByRole('dialog'), 'Close').click();
  }

  await solvePasted(page, TYPO);
  await page.getByRole('list', { name: 'Repairs' }).waitFor();
  await audit(page, 'a diagnosis');
  await button(page, 'Another').click();
  await audit(page, 'Solve');
  await solvePasted(page, PUZZLE);
  await button(page, 'Next step').waitFor();
  await audit(page, 'an explanation');

  await page.getByRole('link', { name: 'Learn' }).click();
  await heading(page, 'Learn a technique').waitFor();
  await audit(page, 'Learn');
  await page.getByRole('link', { name: 'X-Wing', exact: true }).click();
  await button(page, 'Play from here').click({ trial: true });
  await audit(page, 'a lesson');
});

test('Undo and Redo keep the focus when they have nothing left to do', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '4');
  for (const [name, said] of Object.entries({ Undo: 'empty', Redo: '4' })) {
    await button(page, name).press('Enter');
    await cell(page, 2, said).waitFor();
    expect(await button(page, name).isDisabled()).toBe(true);
    await expectFocusOn(button(page, name));
  }
});

test('the focus passes on when its control is removed or hidden', async () => {
  const { page } = await startPlaying({ viewport: { width: 360, height: 640 } });
  const cursor = page.getByRole('gridcell', { selected: true });
  await button(page, 'Pause').press('Enter');
  await expectFocusOn(button(page, 'Resume'));
  await page.keyboard.press('Enter');
  await expectFocusOn(cursor);

  await button(page, 'Hint').press('Enter');
  await button(page, 'Name it').press('Enter');
  // On a screen this small, the hint in full hides the keypad.
  await button(page, 'Erase').press('h');
  await expectFocusOn(cursor);
  await button(page, 'Apply').press('Enter');
  await expectFocusOn(cursor);

  await page.getByRole('radio', { name: 'Colour' }).check();
  await button(page, 'Fill cell').press('c');
  await expectFocusOn(cursor);
});

test('the result takes the focus from the keypad, and one more Enter leaves it be', async () => {
  const { open } = await visit();
  const page = await open(`#puzzle=0${SOLUTION.slice(1)}`);
  await button(page, /^5, /).press('Enter');
  const result = page.getByRole('region', { name: 'Solved' });
  await expectFocusOn(result);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expectFocusOn(button(result, 'Play another'));
});

test('a cell that a hint flags says so', async () => {
  const { page } = await startPlaying();
  await enter(page, 2, '1');
  await button(page, 'Hint').click();
  await heading(page, 'A mistake').waitFor();
  const flagged = page.getByRole('gridcell', { name: /flagged/ });
  expect(await flagged.count()).toBe(0);
  await button(page, 'Show me').click();
  expect(await flagged.getAttribute('aria-label')).toBe('Row 1, column 3, 1, flagged');
});

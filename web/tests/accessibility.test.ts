import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { PHONE } from './browser';
import { button, enter, heading, PUZZLE, solvePasted, startPlaying, TYPO } from './player';

const TINY = { width: 260, height: 380 };

async function audit(page: Page, screen: string): Promise<void> {
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const findings = serious.flatMap(({ nodes }) => nodes.map((node) => `${node.html}: ${node.failureSummary}`));
  expect.soft(findings, screen).toEqual([]);
  if (!(await page.evaluate(() => navigator.maxTouchPoints))) await fitsTinyWindow(page, screen);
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

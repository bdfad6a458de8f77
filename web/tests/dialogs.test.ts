import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, startLevel, startPlaying } from './player';
import { expectInReach, onEveryScreen } from './reach';
import { savedGames } from './storage';

/** Taps a control's place several times, whatever is there by then, and as slowly as a hesitant finger. */
async function tapRepeatedly(page: Page, control: Locator, times: number): Promise<void> {
  await control.click({ trial: true });
  const box = await control.boundingBox();
  if (!box) throw new Error('the control is not in sight');
  for (let tap = 0; tap < times; tap += 1) {
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await page.waitForTimeout(200);
  }
}

async function withUnfinishedGames() {
  const { page } = await startPlaying({ viewport: { width: 320, height: 568 } });
  for (const level of ['Beginner', 'Medium', 'Hard']) await startLevel(page, level);
  return page;
}

test('no number of taps in one place deletes a game, or a second game', async () => {
  const page = await withUnfinishedGames();
  await button(page, 'New game').click();
  const list = page.getByRole('list', { name: 'Unfinished games' });
  await tapRepeatedly(page, button(list, 'Delete this game').first(), 5);
  expect(await savedGames(page)).toHaveLength(4);

  const next = button(list, /^Beginner/);
  await button(list, 'Delete').click({ trial: true });
  const place = await next.boundingBox();
  await tapRepeatedly(page, button(list, 'Delete'), 4);
  await list.getByText('Deleted.').waitFor();
  expect(await next.boundingBox()).toEqual(place);
  expect(await savedGames(page)).toHaveLength(3);
  await button(page, 'Close').click();
  await button(page, 'New game').click();
  expect(await button(list, /cells to go/).allInnerTexts()).toEqual([
    expect.stringMatching(/^Beginner/),
    expect.stringMatching(/^Easy/),
  ]);
});

test('what came of copying is in sight on every screen', async () => {
  const { page } = await startPlaying();
  await page.evaluate(() => void (navigator.clipboard.writeText = async () => undefined));
  await onEveryScreen(page, async (screen) => {
    for (const name of ['Copy link', 'Copy text']) {
      await button(page, 'More').click();
      // The button is at the dialog's lower edge, as it is when a player has just scrolled far enough to see it.
      await button(page, name).evaluate((control) => control.scrollIntoView({ block: 'end' }));
      await button(page, name).press('Enter');
      await expectInReach(page.getByText('Copied.'), screen);
      await page.keyboard.press('Escape');
    }
  });
});

test('every control of every dialog can be reached on every screen', { timeout: 120_000 }, async () => {
  const page = await withUnfinishedGames();
  const dialog = page.getByRole('dialog');
  for (const name of ['New game', 'More', 'Preferences', 'Help']) {
    await button(page, name).click();
    if (name === 'New game') await button(page, 'Delete this game').first().click();
    await onEveryScreen(page, async (screen) => {
      const controls = dialog.locator('button, select, input').filter({ visible: true });
      await expectInReach(controls, `${name} at ${screen}`, { mayScroll: true });
      expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth), `${name} at ${screen}`).toBe(0);
    });
    await button(dialog, 'Close').click();
  }
});

test('after a wrong file, Restore and Close are in reach beside the reason', async () => {
  const { page } = await startPlaying({ viewport: { width: 320, height: 568 } });
  await button(page, 'Preferences').click();
  await button(page, 'Restore').evaluate((control) => control.scrollIntoView({ block: 'end' }));
  const file = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('no backup') };
  await page.locator('input[type=file]').setInputFiles(file);
  await expectInReach(page.getByText('can’t be restored'));
  await expectInReach(button(page, /^(Restore|Close)$/));
});

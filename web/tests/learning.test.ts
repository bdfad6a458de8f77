// The lessons, and Practice.

import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { visit } from './browser';
import { button, cell, heading } from './player';
import { expectInReach, onEveryScreen } from './reach';

const position = (page: Page) => page.getByRole('region', { name: 'This position' });
const choose = (page: Page, name: string) => page.getByRole('radio', { name }).check();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const board = (page: Page) => page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

/** The part of a step that the tests answer with. */
interface Conclusions {
  placements: { cell: string; digit: number }[];
  eliminations: Conclusions['placements'];
}

declare global {
  var lastStep: Conclusions;
}

/** A fresh browser at a lesson. It notes the step of each exercise that the engine sends, as a teacher's answer key. */
async function openLesson(technique: string): Promise<Page> {
  const { context, open } = await visit();
  await context.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...address: ConstructorParameters<typeof Worker>) {
        super(...address);
        this.addEventListener(
          'message',
          ({ data }: MessageEvent<{ result?: { puzzle?: object; step?: Conclusions } }>) => {
            if (data.result?.puzzle && data.result.step) globalThis.lastStep = data.result.step;
          },
        );
      }
    };
  });
  return open(`#learn/${technique}`);
}

async function startPractice(page: Page): Promise<void> {
  await choose(page, 'Practice');
  await position(page).getByText('Find the pattern').waitFor();
}

/** Chooses the cell of a right answer. Returns its digit, with what to do with it and the opposite of that. */
async function chooseAnswer(page: Page) {
  const { placements, eliminations } = await page.evaluate(() => lastStep);
  const { cell: name = '', digit } = placements[0] ?? eliminations[0] ?? {};
  await cell(page, (Number(name[1]) - 1) * 9 + Number(name[3]) - 1).click();
  const [right, opposite] = placements[0] ? (['Place', 'Remove'] as const) : (['Remove', 'Place'] as const);
  return { digit: String(digit), right, opposite };
}

test('every technique refuses the opposite of its answer, and accepts the answer', { timeout: 600_000 }, async () => {
  const page = await openLesson('');
  const lessons = page.getByRole('listitem').getByRole('link');
  await lessons.first().waitFor();
  const titles = await lessons.allInnerTexts();
  await lessons.first().click();
  for (const title of titles) {
    await heading(page, title).waitFor();
    await startPractice(page);
    const { digit, right, opposite } = await chooseAnswer(page);
    const reply = () => position(page).innerText();
    await choose(page, opposite);
    await page.keyboard.press(digit);
    await expect.poll(reply, { message: title }).toMatch(/^No, /);
    await choose(page, right);
    await page.keyboard.press(digit);
    await expect.poll(reply, { message: title }).toMatch(/^You found it/);
    if (title !== titles.at(-1)) await link(page, 'Next lesson').press('Enter');
  }
});

test('a true answer of another technique has its own reply', async () => {
  const page = await openLesson('x-wing');
  await startPractice(page);
  // An X-Wing places nothing, and just one of a cell's candidates is true.
  await choose(page, 'Place');
  const first = cell(
    page,
    (await board(page)).findIndex((said) => said?.includes('notes')),
  );
  await first.click();
  const replies = [];
  for (const digit of (await first.getAttribute('aria-label'))?.split('notes ')[1]?.split(' ') ?? []) {
    await page.keyboard.press(digit);
    replies.push(
      await position(page)
        .getByText(new RegExp(`^True, but|^No, .* is not ${digit}`))
        .innerText(),
    );
  }
  expect(replies.filter((reply) => reply.startsWith('True, but'))).toHaveLength(1);
});

test('arrow keys move the cursor, and the position outlasts a look at the lesson', async () => {
  const page = await openLesson('hidden-pair');
  await startPractice(page);
  const before = await board(page);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await cell(page, 10)
    .and(page.getByRole('gridcell', { selected: true }))
    .waitFor();
  await choose(page, 'Lesson');
  await heading(page, 'Why it works').waitFor();
  await startPractice(page);
  expect(await board(page)).toEqual(before);
});

test('the list keeps its place while a lesson is read', async () => {
  const page = await openLesson('');
  await page.setViewportSize({ width: 360, height: 640 });
  const wing = link(page, 'W-Wing');
  await wing.scrollIntoViewIfNeeded();
  const place = await wing.boundingBox();
  for (const goBack of [() => page.goBack(), () => link(page, 'All lessons').click()]) {
    await wing.click();
    await heading(page, 'W-Wing').waitFor();
    await goBack();
    await expect.poll(() => wing.boundingBox()).toEqual(place);
  }
});

test('a lesson, the keypad and each reply are in reach on a small screen', { timeout: 180_000 }, async () => {
  const page = await openLesson('unique-rectangle');
  const always = page.getByRole('grid').or(page.getByRole('radio')).or(link(page, 'All lessons'));
  const waysOn = button(page, /^(Another|Play from here)$/).or(link(page, 'Next lesson'));
  await onEveryScreen(page, (screen) => expectInReach(always.or(waysOn), screen));

  await startPractice(page);
  await onEveryScreen(page, async (screen) => {
    const { digit, right, opposite } = await chooseAnswer(page);
    await expectInReach(waysOn, screen, { mayScroll: true });
    await choose(page, opposite);
    await button(page, digit).click();
    const refusal = position(page).getByText(/^No, /);
    await refusal.waitFor();
    await expectInReach(always.or(button(page, /^(\d|Show me)$/)).or(refusal), screen);
    await choose(page, right);
    await button(page, digit).click();
    const praise = position(page).getByText('You found it.');
    await praise.waitFor();
    await expectInReach(always.or(waysOn).or(praise), screen);
    await button(page, 'Another').click();
    await position(page).getByText('Find the pattern').waitFor();
  });
});

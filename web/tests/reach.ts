// Whether a player can see a control and tap it, on the screens of small phones.

import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const SCREENS = [
  { width: 320, height: 568 },
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 844, height: 390 },
];

/** Long enough for the page to take taps again after it has been rearranged under the finger. */
const SETTLING = { timeout: 2000 };

/** Runs in the page. Says what keeps each element from the player, leaving out those that are in reach. */
function obstacles(elements: Element[], mayScroll: boolean): string[] {
  if (elements.length === 0) return ['it is not on the page'];
  const named = (element: Element | null) =>
    `${element?.localName} "${element?.getAttribute('aria-label') ?? element?.textContent.trim().slice(0, 30)}"`;
  return elements.flatMap((element) => {
    if (mayScroll) element.scrollIntoView({ block: 'center' });
    const box = element.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return `${named(element)} is hidden`;
    const isWithin = ({ left, top, right, bottom }: DOMRect) =>
      box.left > left - 1 && box.top > top - 1 && box.right < right + 1 && box.bottom < bottom + 1;
    if (!isWithin(new DOMRect(0, 0, innerWidth, innerHeight))) return `${named(element)} is off the screen`;
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const isClipped = getComputedStyle(outer).overflow !== 'visible' && !isWithin(outer.getBoundingClientRect());
      if (isClipped) return `${named(element)} is cut off by ${named(outer)}`;
    }
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return element.contains(hit) ? [] : `${named(element)} is under ${named(hit)}`;
  });
}

/**
 * Asserts that each match is wholly in view, and is what a tap at its centre hits. There must be at least one.
 * With `mayScroll`, each is scrolled to first.
 */
export async function expectInReach(controls: Locator, message = '', { mayScroll = false } = {}): Promise<void> {
  const found = () => controls.evaluateAll(obstacles, mayScroll);
  await expect.poll(found, { ...SETTLING, message: `${message}: ${String(controls)}` }).toEqual([]);
}

/** Sets the size of text, as the browser's own setting does, in percent. */
export async function setTextSize(page: Page, percent: number): Promise<void> {
  await page.evaluate((size) => (document.documentElement.style.fontSize = size), `${percent}%`);
}

/** Resizes the page through every screen at each size of text, and then puts it back. `check` gets a name for each. */
export async function onEveryScreen(page: Page, check: (screen: string) => Promise<void>, textSizes = [100, 150]) {
  const before = page.viewportSize();
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    for (const percent of textSizes) {
      await setTextSize(page, percent);
      await check(`${screen.width}x${screen.height} with text at ${percent}%`);
    }
  }
  await setTextSize(page, 100);
  if (before) await page.setViewportSize(before);
}

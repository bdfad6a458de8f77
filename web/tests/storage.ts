// The browser's storage, as a test looks into it or spoils it.

import type { BrowserContext, Page } from 'playwright-core';

export const savedGames = (page: Page) =>
  page.evaluate(() => Object.entries<string>(localStorage).filter(([key]) => key.startsWith('ninefold:game:')));

export const plant = (page: Page, entries: Record<string, string>) =>
  page.evaluate((stored) => void Object.assign(localStorage, stored), entries);

/** Leaves no room for one more character. Removing the key `0` makes plenty. */
export function fillStorage(page: Page): Promise<void> {
  return page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(`${key}`, 'x'.repeat(size));
        key += 1;
      } catch {
        size >>= 1;
      }
    }
  });
}

/**
 * Makes one window's writes fail as they do in a full storage, and returns the function that ends this. Filling the
 * storage won't do beside another window, for which Firefox sets room aside that it later gives back.
 */
export async function refuseWrites(page: Page): Promise<() => Promise<void>> {
  const original = await page.evaluateHandle(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota has been exceeded', 'QuotaExceededError');
    };
    return { setItem };
  });
  return () => original.evaluate((methods) => void Object.assign(Storage.prototype, methods));
}

/** As a browser does where a site may store nothing. */
export async function blockStorage(context: BrowserContext): Promise<void> {
  await context.addInitScript(() => {
    for (const storage of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
}

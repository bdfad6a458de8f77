// Serves the built site, and opens it in Chromium. A test fails if its pages log an error or make an outside request.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type BrowserContext, type BrowserContextOptions, type Page } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Not the root, so that an absolute address in the site fails. */
const FOLDER = '/games/ninefold/';

let browser: Browser;

function findChromium(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('put chromium on PATH, or set CHROMIUM to the path of Chromium or Chrome');
  return found;
}

beforeAll(async () => {
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
});

afterAll(() => browser.close());

export interface Visit {
  /** The site's address. */
  site: string;
  context: BrowserContext;
  /** Another window of the same browser, at this fragment. */
  open: (fragment?: string) => Promise<Page>;
  /** Stops the server and the network. */
  disconnect: () => Promise<void>;
}

/** A browser that has never seen the site. */
export async function visit(options: BrowserContextOptions = {}): Promise<Visit> {
  const address = { host: '127.0.0.1', port: 0 };
  const server = await preview({ configFile: false, base: FOLDER, appType: 'mpa', preview: address });
  const site = server.resolvedUrls?.local[0] ?? '';
  const context = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce', ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(15_000);
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('request', (request) => request.url().startsWith(site) || faults.push(`request for ${request.url()}`));
  onTestFinished(async () => {
    await context.close();
    await server.close();
    expect(faults).toEqual([]);
  });
  return {
    site,
    context,
    async open(fragment = '') {
      const page = await context.newPage();
      await page.goto(site + fragment);
      return page;
    },
    async disconnect() {
      await server.close();
      await context.setOffline(true);
    },
  };
}

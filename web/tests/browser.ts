// Serves the built site, and opens it in a browser. A test fails if its pages log an error or make an outside request.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import {
  chromium,
  firefox,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

/** Each test runs once in each browser, as a project of `vite.config.ts`. */
export const isFirefox = process.env.NINEFOLD_BROWSER === 'firefox';

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Not the root, so that an absolute address in the site fails. */
const FOLDER = '/games/ninefold/';

let browser: Browser;

/** The program that the environment variable names, or else the first of `commands` that is on the path. */
function findProgram(variable: string, ...commands: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command)));
  const found = process.env[variable] ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error(`put ${commands.join(' or ')} on PATH, or set ${variable} to the browser's path`);
  return found;
}

beforeAll(async () => {
  // The channel makes Playwright speak WebDriver BiDi, so it drives a stock Firefox and needs no patched one.
  browser = await (isFirefox
    ? firefox.launch({ channel: 'moz-firefox', executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox') })
    : chromium.launch({
        executablePath: findProgram('CHROMIUM', 'chromium'),
        args: ['--disable-gpu', '--disable-quic'],
      }));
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

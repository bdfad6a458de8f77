// Serves the built site, and opens it in a browser. A test fails if its pages log an error or make an outside request.

import { existsSync } from 'node:fs';
import { mkdtempDisposable, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  chromium,
  firefox,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Locator,
  type Page,
} from 'playwright-core';
import { preview } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest';

/** Each test runs once in each browser, as a project of `vite.config.ts`. */
export const isFirefox = process.env.NINEFOLD_BROWSER === 'firefox';

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Not the root, so that an absolute address in the site fails. */
const FOLDER = '/games/ninefold/';

let browser: Browser;

const downloads = await mkdtempDisposable(join(tmpdir(), 'ninefold-downloads-'));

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
    ? firefox.launch({
        channel: 'moz-firefox',
        executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
        downloadsPath: downloads.path,
      })
    : chromium.launch({
        executablePath: findProgram('CHROMIUM', 'chromium'),
        args: ['--disable-gpu', '--disable-quic'],
      }));
});

afterAll(async () => {
  await browser.close();
  await downloads.remove();
});

/** Playwright has no touch screen for Firefox, so there a tap is a click. */
export const tap = (control: Locator) => (isFirefox ? control.click() : control.tap());

/** The file that a click on this control gives. */
export async function download(control: Locator): Promise<{ name: string; text: string }> {
  if (!isFirefox) {
    const [file] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
  }
  // Playwright reports no download of a link in Firefox, which keeps the file empty until all of it has arrived.
  await control.click();
  return vi.waitFor(async () => {
    const [name = '', ...partial] = await readdir(downloads.path);
    const text = await readFile(join(downloads.path, name), 'utf8');
    if (!text || name.endsWith('.part') || partial.length > 0) throw new Error('the download is not complete');
    await rm(join(downloads.path, name));
    return { name, text };
  }, 15_000);
}

export interface Visit {
  /** The site's address. */
  site: string;
  context: BrowserContext;
  /** Another window of the same browser, at this fragment. */
  open: (fragment?: string) => Promise<Page>;
  /** Serves the site that is built in this folder, at the same address. */
  deploy: (outDir: string) => Promise<void>;
  /** Stops the server and the network. */
  disconnect: () => Promise<void>;
}

function serve(outDir: string, port: number) {
  const address = { host: '127.0.0.1', port, strictPort: true };
  return preview({ configFile: false, base: FOLDER, appType: 'mpa', build: { outDir }, preview: address });
}

/** A browser that has never seen the site. */
export async function visit(options: BrowserContextOptions = {}): Promise<Visit> {
  let server = await serve('dist', 0);
  const site = server.resolvedUrls?.local[0] ?? '';
  // In Firefox, Playwright's own taps would do nothing. Without a touch screen they fail.
  const screen = isFirefox ? { hasTouch: false } : {};
  const context = await browser.newContext({ serviceWorkers: 'block', reducedMotion: 'reduce', ...options, ...screen });
  const faults: string[] = [];
  context.setDefaultTimeout(15_000);
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  const isOwn = (url: string) => url.startsWith(site) || url.startsWith(`blob:${new URL(site).origin}/`);
  context.on('request', (request) => isOwn(request.url()) || faults.push(`request for ${request.url()}`));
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
    async deploy(outDir) {
      await server.close();
      server = await serve(outDir, Number(new URL(site).port));
    },
    async disconnect() {
      await server.close();
      await context.setOffline(true);
    },
  };
}

// Fails if the first load is too large, or if any part of the site would be missing offline.
//
// The first load is the page and every file that it names. Vite names there each script and style that the page needs
// to start, and `vite.config.ts` adds the engine. Whatever is imported on demand is left out.

import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';

const LIMIT = 600_000;
const [PAGE, SERVICE_WORKER] = ['index.html', 'sw.js'];

const read = (file) => readFileSync(join('dist', file));
const sizeOf = (files) => files.reduce((sum, file) => sum + gzipSync(read(file)).length, 0);
const kilobytes = (bytes) => `${Math.ceil(bytes / 1000)} KB`;

const site = readdirSync('dist', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => relative('dist', join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
const [page, serviceWorker] = [String(read(PAGE)), String(read(SERVICE_WORKER))];
const firstLoad = site.filter((file) => file === PAGE || page.includes(`"./${file}"`));
const uncached = site.filter((file) => file !== SERVICE_WORKER && !serviceWorker.includes(`"${file}"`));

const size = sizeOf(firstLoad);
console.log(`With gzip, the first load is ${kilobytes(size)}, and the whole site ${kilobytes(sizeOf(site))}.`);
if (size >= LIMIT) throw new Error(`The first load must be under ${kilobytes(LIMIT)}.`);
for (const ending of ['.js', '.css', '.wasm']) {
  if (!firstLoad.some((file) => file.startsWith('assets/') && file.endsWith(ending))) {
    throw new Error(`The page names no ${ending} file, so the first load has not all been counted.`);
  }
}
if (uncached.length > 0) throw new Error(`These files are not cached for offline use: ${uncached.join(', ')}.`);

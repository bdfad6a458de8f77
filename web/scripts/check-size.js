// Fails if the site is too large. It counts every file, which is more than the first game needs.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const LIMIT = 600_000;

const files = readdirSync('dist', { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
console.log(`The site is ${Math.ceil(size / 1000)} KB with gzip. The limit is ${LIMIT / 1000} KB.`);
if (size >= LIMIT) process.exit(1);

// Puzzles that are given by their candidates.

import { PUZZLE, SOLUTION } from './player';

const sukaku = (cells: string[]) =>
  cells.map((marks) => '123456789'.replace(/./g, (digit) => (marks.includes(digit) ? digit : '.'))).join('');

/** The solution's digit in a cell, and the one that follows it. */
const pairs = [...SOLUTION].map((digit) => `${digit}${(Number(digit) % 9) + 1}`);

/** The puzzle as nine rows, with two marks in each empty cell. Those of r1c3 are 2 and 4. */
export const PENCIL_MARKS = [...PUZZLE]
  .map((given, at) => (given !== '.' ? given : at === 2 ? '24' : [...(pairs[at] ?? '')].sort().join('')))
  .map((marks, at) => marks + (at % 9 === 8 ? '\n' : ' '))
  .join('');

/** It has no given. Moving every digit on by one would be a second solution, but for the last cell's marks. */
export const SUKAKU = sukaku(pairs.with(80, '79'));

/** Three cells of the first row share two candidates. */
export const BROKEN_SUKAKU = sukaku(pairs.with(80, '79').with(0, '34').with(2, '34'));

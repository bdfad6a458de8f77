// Addresses of this site that carry a puzzle.

import { linkCode, type PuzzleView } from './wasm/ninefold.js';

const LINK_KEY = 'puzzle';

/**
 * An address of this site that carries the puzzle, without entries. Its fragment is `#puzzle=` and digits alone.
 * Blanks are zeros, because messaging apps take the dots at the end of a link for punctuation, and cut them off.
 */
export function linkTo(puzzle: PuzzleView): string {
  const code = linkCode(puzzle.source).replaceAll('.', '0');
  return new URL(`#${LINK_KEY}=${code}`, location.href).href;
}

/** The text for `read` that an address from `linkTo` carries, or null for any other. */
export function linkedText(address: string): string | null {
  const fragment = /^\S*#(\S+)$/.exec(address)?.[1];
  return new URLSearchParams(fragment).get(LINK_KEY);
}

// Fresh puzzles. The next of each level is made ahead, so that a new game starts at once.

import { randomSeed, workers } from './runtime';
import { LEVELS, type Level } from './types';
import { generate } from './wasm/ninefold.js';

const puzzleCache = new Map<Level, string>();

function refill(level: Level): void {
  workers.cache.run('generate', randomSeed(), level).then(
    (source) => puzzleCache.set(level, source),
    // The game that finds the cache empty makes its own puzzle, and reports any failure.
    () => undefined,
  );
}

export function fillPuzzleCache(): void {
  LEVELS.forEach(refill);
}

/** A puzzle for a first visit. Making it on the page is quicker than waiting for a worker to start. */
export function firstPuzzle(): string {
  return generate(randomSeed());
}

/** The source of a puzzle that has not been played, for `Game.start`. */
export async function freshPuzzle(level: Level): Promise<string> {
  const source = puzzleCache.get(level);
  if (source === undefined) return workers.play.run('generate', randomSeed(), level);
  puzzleCache.delete(level);
  refill(level);
  return source;
}

// Fresh puzzles. The next of each level is made ahead, so that a new game starts at once.

import { askNow, lanes, randomSeed } from './runtime';
import { LEVELS, type Level } from './types';

const stock = new Map<Level, string>();

const order = (level: Level) => ({ generate: { level, seed: randomSeed() } });

function restock(level: Level): void {
  lanes.stock.ask<string>(order(level)).then(
    (source) => stock.set(level, source),
    // The game that finds the stock empty makes its own puzzle, and reports any failure.
    () => undefined,
  );
}

export function fillStock(): void {
  LEVELS.forEach(restock);
}

/** An easy puzzle for a first visit. Making it on the page is quicker than waiting for a worker to start. */
export function firstPuzzle(): string {
  return askNow(order('easy'));
}

/** The source of a puzzle that has not been played, for `Game.start`. */
export async function freshPuzzle(level: Level): Promise<string> {
  const source = stock.get(level);
  if (source === undefined) return lanes.play.ask(order(level));
  stock.delete(level);
  restock(level);
  return source;
}

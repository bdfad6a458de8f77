// Fresh puzzles. The next of each level is made ahead, so that a new game starts at once.

import type { Lane } from './lane';
import { lanes, randomSeed } from './runtime';
import { LEVELS, type Level } from './types';

const stock = new Map<Level, string>();

const make = (lane: Lane, level: Level) => lane.ask<string>({ generate: { level, seed: randomSeed() } });

function restock(level: Level): void {
  make(lanes.stock, level).then(
    (source) => stock.set(level, source),
    // The game that finds the stock empty makes its own puzzle, and reports any failure.
    () => undefined,
  );
}

export function fillStock(): void {
  LEVELS.forEach(restock);
}

/** The source of a puzzle that has not been played, for `Game.start`. */
export async function freshPuzzle(level: Level): Promise<string> {
  const source = stock.get(level);
  if (source === undefined) return make(lanes.play, level);
  stock.delete(level);
  restock(level);
  return source;
}

// The engine, as the page sees it. Await `loadEngine()` once before anything else.
//
// A function that returns a promise searches in a worker. Failures are errors whose message can be shown to the player.

export * from './cells';
export { messageOf } from './failure';
export * from './links';
export * from './puzzle-cache';
export { loadEngine } from './runtime';
export { example, examine, explain, hint, practice, read, review, solvingMove } from './searches';
export * from './types';
export {
  betterTimes,
  cellsAround,
  cellsIn,
  clashes,
  exportAs,
  Game,
  glossary,
  lessons,
  omissions,
  saveWithoutClock,
} from './wasm/ninefold.js';

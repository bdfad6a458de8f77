// The engine, as the page sees it. Await `loadEngine()` once before anything else.
//
// A function that returns a promise searches in a worker. Failures are errors whose message can be shown to the player.

export * from './cells';
export { messageOf } from './failure';
export { betterTimes, Game, type Refusal } from './game';
export * from './links';
export * from './questions';
export { loadEngine } from './runtime';
export * from './stock';
export * from './types';

// Saved games, best times and preferences, in the browser's storage. Needs the engine to be loaded.

export * from './games';
export { bestTimes, loadPreferences, savePreferences } from './player';
export { deleteGame, isOver, type Session } from './session';

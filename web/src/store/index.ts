// Saved games, best times and preferences, in the browser's storage. Needs the engine to be loaded.

export * from './backup';
export * from './games';
export { bestTimes, loadPreferences, savePreferences } from './player';
export { deleteGame } from './saves';
export type { Session } from './session';
export { loadForWindow, requestPersistence, storeForWindow, watchStorage } from './storage';

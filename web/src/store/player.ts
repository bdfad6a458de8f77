// What is kept about the player, apart from games.

import { LEVELS, type BestTimes, type Game } from '../engine';
import { loadFields, tryStore } from './storage';

export function bestTimes(): BestTimes {
  const stored = loadFields('best-times');
  const levels = LEVELS.filter((level) => Number.isSafeInteger(stored[level]) && Number(stored[level]) >= 0);
  return Object.fromEntries(levels.map((level) => [level, stored[level]]));
}

/** Takes a won game's time if it is a new best, and says whether it is. */
export function enterTime(game: Game): boolean {
  const times = game.improve(bestTimes());
  if (times) tryStore('best-times', times);
  return times !== null;
}

/** The stored preferences. A default stands in for each that is missing or of another type. Keep them flat. */
export function loadPreferences<T extends object>(defaults: T): T {
  const stored = loadFields('preferences');
  const chosen = Object.entries(defaults).map(([name, value]: [string, unknown]) => [
    name,
    typeof stored[name] === typeof value && stored[name] !== null ? stored[name] : value,
  ]);
  return Object.fromEntries(chosen) as T;
}

/** Says whether they could be saved. */
export function savePreferences(preferences: object): boolean {
  return tryStore('preferences', { ...loadFields('preferences'), ...preferences });
}

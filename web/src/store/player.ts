// What is kept about the player, apart from games.

import { betterTimes, LEVELS, type BestTimes, type Game } from '../engine';
import { loadFields, storeFields } from './storage';

type Fields = Record<string, unknown>;

function timesIn(fields: Fields): BestTimes {
  const levels = LEVELS.filter((level) => Number.isSafeInteger(fields[level]) && Number(fields[level]) >= 0);
  return Object.fromEntries(levels.map((level) => [level, fields[level]]));
}

export function bestTimes(): BestTimes {
  return timesIn(loadFields('best-times'));
}

/** Takes those of the times that beat the stored ones, and says whether they could be saved. */
export function mergeTimes(fields: Fields): boolean {
  const times = betterTimes(bestTimes(), timesIn(fields));
  return times === undefined || storeFields('best-times', times);
}

/** Takes a won game's time if it is a new best, and says whether it is one and has been stored. */
export function enterTime(game: Game): boolean {
  const times = game.improve(bestTimes());
  return times !== undefined && storeFields('best-times', times);
}

/** The preferences that the player has changed. */
export function chosenPreferences(): Fields {
  return loadFields('preferences');
}

/** The stored preferences. A default stands in for each that is missing or of another type. Keep them flat. */
export function loadPreferences<T extends object>(defaults: T): T {
  const stored = chosenPreferences();
  const chosen = Object.entries(defaults).map(([name, value]: [string, unknown]) => [
    name,
    typeof stored[name] === typeof value && stored[name] !== null ? stored[name] : value,
  ]);
  return Object.fromEntries(chosen) as T;
}

/** Says whether they could be saved. */
export function savePreferences(preferences: object): boolean {
  return storeFields('preferences', { ...chosenPreferences(), ...preferences });
}

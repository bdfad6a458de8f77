// One file with all that the site stores. Restoring it only adds, so it is safe in a browser that has games of its own.

import { saveWithoutClock } from '../engine';
import { readAllSaves } from './games';
import { bestTimes, chosenPreferences, mergeTimes, savePreferences } from './player';
import { clockOf, loadClock, loadSave, newId, savedIds, storeSave, type Clock } from './saves';
import type { Session } from './session';
import { fieldsOf } from './storage';

const FORMAT = 'ninefold-backup';
/** A later version must still restore this one's files. */
const VERSION = 1;

/** The save stays text, so that one that this version can't open is carried along as it is. */
interface BackedUpGame extends Clock {
  save: string;
}

interface Backup {
  format: typeof FORMAT;
  version: number;
  games: BackedUpGame[];
  bestTimes: Record<string, unknown>;
  preferences: Record<string, unknown>;
}

/** The contents of the file. It includes this window's game, even if the storage has refused it. */
export function backUp(current: Pick<Session, 'game' | 'view' | 'isUnsaved'> | null): string {
  const { games, unreadable } = readAllSaves();
  const unsaved =
    current?.isUnsaved && !current.view.is_over ? [{ save: current.game.save(), ...clockOf(current.view) }] : [];
  const stored = [...games.filter(({ view }) => !view.is_over), ...unreadable];
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    games: [...unsaved, ...stored.map(({ id }) => ({ save: loadSave(id) ?? '', ...loadClock(id) }))],
    bestTimes: bestTimes(),
    preferences: chosenPreferences(),
  };
  return `${JSON.stringify(backup, null, 2)}\n`;
}

/** Whether the file starts as a backup does. The rest may be damaged. */
export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

const isGame = (game: unknown) =>
  isObject(game) && typeof game.save === 'string' && [game.playedAt, game.milliseconds].every(Number.isSafeInteger);

async function readBackup(file: Blob): Promise<Backup> {
  if (!(await isBackup(file))) throw new Error('it is not a Ninefold backup; a single game or puzzle opens under New');
  const fields = fieldsOf(await file.text());
  const { version, games, bestTimes, preferences } = fields;
  if (Number(version) > VERSION) throw new Error('it was made by a newer Ninefold; update to restore it');
  const isSound = Array.isArray(games) && games.every(isGame) && isObject(bestTimes) && isObject(preferences);
  if (!isSound) throw new Error('it is damaged or cut short');
  return fields as unknown as Backup;
}

export interface Restored {
  /** How many games were added. */
  added: number;
  /** Whether the storage took all that was new. */
  isWhole: boolean;
}

/**
 * Adds the games that are not here yet, the times that are better, and the preferences that have not been chosen here.
 * Throws an error that says why, and changes nothing, if the file is not a backup that this version can read.
 */
export async function restore(file: Blob): Promise<Restored> {
  const { games, bestTimes, preferences } = await readBackup(file);
  // A game is recognised although its clock has run since the backup.
  const present = new Set(savedIds().map((id) => saveWithoutClock(loadSave(id) ?? '')));
  const missing = games.filter(({ save }) => !present.has(saveWithoutClock(save)));
  const added = missing.filter(({ save, ...clock }) => storeSave(newId(), save, clock)).length;
  const hasTimes = mergeTimes(bestTimes);
  const hasPreferences = savePreferences({ ...preferences, ...chosenPreferences() });
  return { added, isWhole: added === missing.length && hasTimes && hasPreferences };
}

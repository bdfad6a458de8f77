// One game's keys in storage.
//
// The clock has its own key, so that a window that only ticks never writes over a move.

import { Game, type View } from '../engine';
import { keysAfter, load, loadFields, remove, store, storeFields } from './storage';

const GAME_KEY = 'game:';
const CLOCK_KEY = 'clock:';

export interface Clock {
  /** As `Date.now()` gives it. */
  playedAt: number;
  milliseconds: number;
}

/** The clock of a game that is being played now. */
export function clockOf({ milliseconds }: View): Clock {
  return { playedAt: Date.now(), milliseconds };
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function savedIds(): string[] {
  return keysAfter(GAME_KEY);
}

export function loadSave(id: string): string | null {
  return load(GAME_KEY + id);
}

export function loadClock(id: string): Clock {
  const { playedAt, milliseconds } = loadFields(CLOCK_KEY + id);
  return { playedAt: Number(playedAt) || 0, milliseconds: Number(milliseconds) || 0 };
}

/** The game of a save, with the time on its clock. Throws if the save is damaged, or from a newer version. */
export function openSave(id: string, save: string): Game {
  const game = Game.open(save);
  game.tick(loadClock(id).milliseconds - game.view().milliseconds);
  return game;
}

/** Says whether it worked. */
export function storeSave(id: string, save: string, clock: Clock): boolean {
  if (!store(GAME_KEY + id, save)) return false;
  storeClock(id, clock);
  return true;
}

export function storeClock(id: string, clock: Clock): void {
  storeFields(CLOCK_KEY + id, clock);
}

export function deleteGame(id: string): void {
  remove(GAME_KEY + id);
  remove(CLOCK_KEY + id);
}

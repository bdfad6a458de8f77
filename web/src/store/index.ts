// Saved games, best times and preferences, in the browser's storage. Needs the engine to be loaded.
//
// Each game has its own key, so a new game leaves an unfinished one alone. A save that can't be opened is listed with
// the reason, and stays until the player deletes it.

import { Game, type View } from '../engine';
import { CLOCK_KEY, GAME_KEY, newId, Session } from './session';
import { keysAfter, load, loadFields, remove, windowGame } from './storage';

export { bestTimes, loadPreferences, savePreferences } from './player';
export type { Session } from './session';

export interface SavedGame {
  id: string;
  view: View;
  /** As `Date.now()` gives it. */
  playedAt: number;
}

/** A save that is damaged, or from a newer version. */
export interface UnreadableSave {
  id: string;
  /** A clause in lower case. */
  problem: string;
  /** The save as it is, to offer as a download. */
  text: string;
}

function clock(id: string, field: 'playedAt' | 'milliseconds'): number {
  return Number(loadFields(CLOCK_KEY + id)[field]) || 0;
}

function restore(id: string, save: string): Game {
  const game = new Game(save);
  game.tick(clock(id, 'milliseconds') - game.view().milliseconds);
  return game;
}

function isOver({ status }: View): boolean {
  return status === 'won' || status === 'lost';
}

function survey(): { games: SavedGame[]; unreadable: UnreadableSave[] } {
  const games: SavedGame[] = [];
  const unreadable: UnreadableSave[] = [];
  for (const id of keysAfter(GAME_KEY)) {
    const text = load(GAME_KEY + id) ?? '';
    try {
      games.push({ id, view: restore(id, text).view(), playedAt: clock(id, 'playedAt') });
    } catch (error) {
      unreadable.push({ id, problem: error instanceof Error ? error.message : String(error), text });
    }
  }
  return { games: games.sort((one, other) => other.playedAt - one.playedAt), unreadable };
}

/** The unfinished games, the latest first, and the saves that can't be opened. Tell the player of those at the start. */
export function savedGames(): { games: SavedGame[]; unreadable: UnreadableSave[] } {
  const { games, unreadable } = survey();
  return { games: games.filter(({ view }) => !isOver(view)), unreadable };
}

/** Goes on with a saved game. Null if it is gone or can't be opened. */
export function openSession(id: string): Session | null {
  const save = load(GAME_KEY + id);
  try {
    return save === null ? null : new Session(restore(id, save), id, save);
  } catch {
    return null;
  }
}

/** This window's game from before a reload, or else the latest unfinished one, if there is any. */
export function resumeSession(): Session | null {
  const own = openSession(windowGame() ?? '');
  return own ?? openSession(savedGames().games[0]?.id ?? '');
}

/** Saves a new game, and makes it this window's. The game before it is kept unless it is over. */
export function startSession(game: Game): Session {
  const previous = openSession(windowGame() ?? '');
  if (previous && isOver(previous.view)) deleteGame(previous.id);
  return new Session(game, newId(), null);
}

export function deleteGame(id: string): void {
  remove(GAME_KEY + id);
  remove(CLOCK_KEY + id);
}

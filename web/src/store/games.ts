// The saved games.
//
// Each game has its own key, so a new game leaves an unfinished one alone. A save that can't be opened is listed with
// the reason, and stays until the player deletes it.

import { messageOf, type Game, type View } from '../engine';
import { deleteGame, loadClock, loadSave, newId, openSave, savedIds } from './saves';
import { Session } from './session';
import { windowGame } from './storage';

/** How long a finished game stays for its window, which may have been closed. */
const FINISHED_MILLISECONDS = 24 * 60 * 60 * 1000;

export interface SavedGame {
  id: string;
  game: Game;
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

/** Every save, the latest game first. */
export function readAllSaves(): { games: SavedGame[]; unreadable: UnreadableSave[] } {
  const games: SavedGame[] = [];
  const unreadable: UnreadableSave[] = [];
  for (const id of savedIds()) {
    const text = loadSave(id) ?? '';
    try {
      const game = openSave(id, text);
      games.push({ id, game, view: game.view(), playedAt: loadClock(id).playedAt });
    } catch (error) {
      unreadable.push({ id, problem: messageOf(error), text });
    }
  }
  return { games: games.sort((one, other) => other.playedAt - one.playedAt), unreadable };
}

/** The latest first. */
export function unfinishedGames(): SavedGame[] {
  return readAllSaves().games.filter(({ view }) => !view.is_over);
}

/** Deletes old finished games, and returns the saves that can't be opened. Tell the player of those. */
export function deleteStaleGames(): UnreadableSave[] {
  const { games, unreadable } = readAllSaves();
  const stale = games.filter(({ view, playedAt }) => view.is_over && Date.now() - playedAt > FINISHED_MILLISECONDS);
  stale.forEach(({ id }) => deleteGame(id));
  return unreadable;
}

/** Goes on with a saved game. Null if it is gone or can't be opened. */
export function openSession(id: string): Session | null {
  const save = loadSave(id);
  try {
    return save === null ? null : new Session(openSave(id, save), id, save);
  } catch {
    return null;
  }
}

/** This window's game from before a reload, or else the latest unfinished one, if there is any. */
export function resumeSession(): Session | null {
  const own = openSession(windowGame() ?? '');
  return own ?? openSession(unfinishedGames()[0]?.id ?? '');
}

/** Saves a new game, and makes it this window's. */
export function startSession(game: Game): Session {
  return new Session(game, newId(), null);
}

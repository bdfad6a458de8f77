import type { Game, View } from '../engine';
import { enterTime } from './player';
import { clockOf, deleteGame, loadClock, loadSave, newId, openSave, storeClock, storeSave } from './saves';
import { requestPersistence, setWindowGame } from './storage';

/**
 * A game and its place in storage. It is not reactive: read its fields again after each call.
 *
 * Several windows may show one game, and each follows what the others save. A window that can't follow, since it has
 * unsaved moves or can't read the save, goes on in a copy, so that nobody's moves are written over.
 */
export class Session {
  /** Is replaced when the session catches up. */
  game: Game;
  /** Changes if the game forks. */
  id: string;
  view: View;
  /** Whether the last save failed, because the storage is full or blocked. */
  isUnsaved = false;
  /** Whether the last change made this game a copy, because another window had played on in the original. */
  hasForked = false;
  /** Whether the game has been won in a new best time, and that time has been stored. */
  isBestTime = false;
  /** What this window last read or wrote. */
  #known: string | null;

  constructor(game: Game, id: string, known: string | null) {
    this.game = game;
    this.id = id;
    this.view = game.view();
    this.#known = known;
    setWindowGame(id);
    if (known === null) this.#save();
    else storeClock(id, clockOf(this.view));
  }

  /** Takes over what another window has saved of this game, and says whether there was anything. */
  catchUp(): boolean {
    const save = this.#foreignSave();
    if (save === null || this.isUnsaved) return false;
    try {
      this.game = openSave(this.id, save);
    } catch {
      return false;
    }
    [this.view, this.#known, this.isBestTime] = [this.game.view(), save, false];
    return true;
  }

  /** Changes the game and saves it, as in `session.change((game) => game.undo())`. */
  change<T>(action: (game: Game) => T): T {
    this.catchUp();
    this.tick(0);
    const wasWon = this.view.status === 'won';
    const result = action(this.game);
    this.view = this.game.view();
    if (this.view.status !== 'won') this.isBestTime = false;
    else if (!wasWon) this.isBestTime = enterTime(this.game);
    this.#save();
    void requestPersistence();
    return result;
  }

  /** Adds to the time played, here or in another window. Call it about once a second while the game is in sight. */
  tick(milliseconds: number): void {
    if (this.view.status !== 'playing') return;
    const elapsed = Math.max(milliseconds, loadClock(this.id).milliseconds - this.view.milliseconds);
    if (elapsed === 0) return;
    this.game.tick(elapsed);
    this.view = this.game.view();
    if (this.#isLatest()) storeClock(this.id, clockOf(this.view));
  }

  /** Call it when the window turns to another game. This one is kept unless it is over. */
  leave(): void {
    if (this.view.is_over && this.#isLatest()) deleteGame(this.id);
  }

  /** Whether the storage holds the save that this window last read or wrote. */
  #isLatest(): boolean {
    return this.#known !== null && loadSave(this.id) === this.#known;
  }

  /** What another window has saved in this game's place since, if anything. */
  #foreignSave(): string | null {
    return this.#isLatest() ? null : loadSave(this.id);
  }

  #save(): void {
    this.hasForked = this.#foreignSave() !== null;
    if (this.hasForked) setWindowGame((this.id = newId()));
    const save = this.game.save();
    this.isUnsaved = !storeSave(this.id, save, clockOf(this.view));
    if (!this.isUnsaved) this.#known = save;
  }
}

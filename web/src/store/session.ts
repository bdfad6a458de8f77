import type { Game, View } from '../engine';
import { enterTime } from './player';
import { fieldsOf, load, remove, setWindowGame, store, tryStore } from './storage';

export const GAME_KEY = 'game:';
/** The clock has its own key, so that a window that only ticks never writes over a move. */
export const CLOCK_KEY = 'clock:';

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function isOver({ status }: View): boolean {
  return status === 'won' || status === 'lost';
}

export function deleteGame(id: string): void {
  remove(GAME_KEY + id);
  remove(CLOCK_KEY + id);
}

/** A save without its clock: the part that two windows can disagree about. */
function progress(save: string): string {
  return JSON.stringify({ ...fieldsOf(save), milliseconds: 0, is_paused: false });
}

/** A game and its place in storage. It is not reactive: read its fields again after each call. */
export class Session {
  readonly game: Game;
  /** Changes if the game forks. */
  id: string;
  view: View;
  /** Whether the last save failed, because the storage is full or blocked. */
  isUnsaved = false;
  /** Whether the last change made this game a copy, because another window had played on in the original. */
  hasForked = false;
  /** Whether the game has been won in a new best time. */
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
    else this.#saveClock();
  }

  /** Changes the game and saves it, as in `session.change((game) => game.undo())`. */
  change<T>(action: (game: Game) => T): T {
    const wasWon = this.view.status === 'won';
    const result = action(this.game);
    this.view = this.game.view();
    if (this.view.status !== 'won') this.isBestTime = false;
    else if (!wasWon) this.isBestTime = enterTime(this.game);
    this.#save();
    return result;
  }

  /** Adds to the time played. Call it about once a second while the game is in sight. */
  tick(milliseconds: number): void {
    if (this.view.status !== 'playing') return;
    this.game.tick(milliseconds);
    this.view = this.game.view();
    if (this.#isLatest()) this.#saveClock();
  }

  /** Call it when the window turns to another game. This one is kept unless it is over. */
  leave(): void {
    if (isOver(this.view) && this.#isLatest()) deleteGame(this.id);
  }

  /** Whether no other window has saved this game since this one did. */
  #isLatest(): boolean {
    return load(GAME_KEY + this.id) === this.#known;
  }

  #save(): void {
    const [save, stored] = [this.game.save(), load(GAME_KEY + this.id)];
    this.hasForked = false;
    if (this.#known !== null && stored !== this.#known) {
      if (progress(save) === progress(this.#known)) return;
      this.hasForked = stored !== null && progress(stored) !== progress(this.#known);
    }
    if (this.hasForked) setWindowGame((this.id = newId()));
    try {
      store(GAME_KEY + this.id, save);
      this.#known = save;
      this.isUnsaved = false;
      this.#saveClock();
    } catch {
      this.isUnsaved = true;
    }
  }

  #saveClock(): void {
    tryStore(CLOCK_KEY + this.id, { playedAt: Date.now(), milliseconds: this.view.milliseconds });
  }
}

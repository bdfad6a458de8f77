import { betterTimes as mergedTimes, Game as Model } from './wasm/ninefold.js';
import type { BestTimes, Cell, Digit, Move, Part, Puzzle, Revision, Settings, View } from './types';

/** Why the game did not do what was asked, or null if it did. It is a clause in lower case. */
export type Refusal = string | null;

/** A game in play. Every call answers at once. Change it inside `Session.change`, so that it is saved. */
export class Game {
  readonly #model: Model;

  private constructor(model: Model) {
    this.#model = model;
  }

  /** Starts on a proper puzzle's source. One that was read from a save goes on, with its own history and settings. */
  static start(source: string, settings: Settings): Game {
    return new Game(Model.start(source, JSON.stringify(settings)));
  }

  /** Opens a save. Throws an error that says why, if it is damaged or from a newer version. */
  static open(save: string): Game {
    return new Game(Model.open(save));
  }

  view(): View {
    return JSON.parse(this.#model.view()) as View;
  }

  /** The whole game with its history, as a file that `ninefold play` opens too. */
  save(): string {
    return this.#model.save();
  }

  /** The givens alone, the position as it stands or the solution, to export, link to or explain. */
  puzzle(part: Part): Puzzle {
    return JSON.parse(this.#model.puzzle(part)) as Puzzle;
  }

  play(move: Move): Refusal {
    return this.#model.play(JSON.stringify(move)) ?? null;
  }

  /** Switches a pencil mark: a note if they are made by hand, and otherwise a ban. */
  pencil(cell: Cell, digit: Digit): Refusal {
    return this.#model.pencil(cell, digit) ?? null;
  }

  /** Like the next two, it gives what has changed, or else the reason for refusing. */
  undo(): Revision | string {
    return JSON.parse(this.#model.undo()) as Revision | string;
  }

  redo(): Revision | string {
    return JSON.parse(this.#model.redo()) as Revision | string;
  }

  backToFirstMistake(): Revision | string {
    return JSON.parse(this.#model.backToFirstMistake()) as Revision | string;
  }

  /** Records that the player has seen a hint, which keeps the time off the list of the best. */
  noteHelp(): void {
    this.#model.noteHelp();
  }

  /** Adds to the time played, if the clock runs. */
  tick(milliseconds: number): void {
    this.#model.tick(Math.max(0, Math.round(milliseconds)));
  }

  setPaused(isPaused: boolean): void {
    this.#model.setPaused(isPaused);
  }

  setSettings(settings: Settings): void {
    this.#model.setSettings(JSON.stringify(settings));
  }

  /** The times with this game's among them, or null if it is not a new best. */
  improve(times: BestTimes): BestTimes | null {
    return JSON.parse(this.#model.improve(JSON.stringify(times))) as BestTimes | null;
  }
}

/** The better time of each level, or null if none of those that are offered is better. */
export function betterTimes(kept: BestTimes, offered: BestTimes): BestTimes | null {
  return JSON.parse(mergedTimes(JSON.stringify(kept), JSON.stringify(offered))) as BestTimes | null;
}

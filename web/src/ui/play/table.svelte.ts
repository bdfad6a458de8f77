import {
  advice,
  cellAt,
  indexOf,
  solvingMove,
  type CellView,
  type Color,
  type Digit,
  type Game,
  type Move,
  type Part,
  type Puzzle,
  type Reach,
  type Refusal,
  type Revision,
  type View,
} from '../../engine';
import { isBegun, isOver, type Session } from '../../store';
import { spoken } from '../board/cells';
import { puzzleName, sentence } from '../common/words';
import { announce, tell } from '../notices.svelte';
import { preferences } from '../preferences.svelte';
import { drawnStep, further, type Hint } from './hint';

/** What a digit key does. */
export const MODES = { digit: 'Digit', note: 'Note', ban: 'Ban', color: 'Colour' };
export type Mode = keyof typeof MODES;

/** A cell that has not changed stays the same object, so that it is not drawn again. */
function sharingCells(view: View, before: View): View {
  const isSame = (cell: CellView, index: number) => JSON.stringify(cell) === JSON.stringify(before.cells[index]);
  return { ...view, cells: view.cells.map((cell, index) => (isSame(cell, index) && before.cells[index]) || cell) };
}

/** A game, with what the player has in hand: the cursor, the pen and any hint. */
export class Table {
  readonly #session: Session;
  /** Counts changes, so that the answer to a search for an earlier position is dropped. */
  #changes = 0;

  view: View;
  isUnsaved: boolean;
  isBestTime = $state(false);
  isThinking = $state(false);
  cursor = $state(0);
  mode = $state<Mode>('digit');
  color = $state<Color>('yellow');
  /** The digit that was last pressed or tapped. */
  chosen = $state<Digit | null>(null);
  hint = $state.raw<Hint | null>(null);

  constructor(session: Session) {
    this.#session = session;
    this.view = $state.raw(session.view);
    this.isUnsaved = $state(session.isUnsaved);
  }

  get game(): Game {
    return this.#session.game;
  }

  get id(): string {
    return this.#session.id;
  }

  /** Whether hints and other aids can be had now. */
  get hasAids(): boolean {
    return this.view.status === 'playing' && !this.view.settings.is_contest;
  }

  /** Whether the solution must stay hidden, since a contest is still open. */
  get isSecret(): boolean {
    return this.view.settings.is_contest && !isOver(this.view);
  }

  /** Whether moves would be lost by turning to another game. */
  get isAtRisk(): boolean {
    return this.isUnsaved && isBegun(this.view) && !isOver(this.view);
  }

  /** Says which game is now on the board. */
  introduce() {
    const { level, title, settings, milliseconds } = this.view;
    announce(`${milliseconds > 0 ? 'Resumed' : 'New game'}: ${puzzleName(level, title, settings.is_contest)}`);
  }

  leave() {
    this.#session.leave();
  }

  /** Shows what another window has played in this game. */
  catchUp() {
    if (!this.#session.catchUp()) return;
    this.view = sharingCells(this.#session.view, this.view);
    [this.hint, this.isBestTime] = [null, false];
    this.#changes += 1;
  }

  /** A part of the game, to explain or export. Seeing how an open game goes on is help. */
  reveal(part: Part): Puzzle {
    if (!isOver(this.view)) this.change((game) => game.noteHelp());
    return this.game.puzzle(part);
  }

  get highlight(): Digit | null {
    return preferences.highlightsDigit ? (this.chosen ?? this.view.cells[this.cursor]?.digit ?? null) : null;
  }

  tick(milliseconds: number) {
    this.#session.tick(milliseconds);
    // The cells stay the same objects, so that a tick draws only the clock.
    this.view = { ...this.view, milliseconds: this.#session.view.milliseconds };
  }

  /** Changes and saves the game, and says whether it agreed. An undo or a redo in one cell takes the cursor there. */
  change(action: (game: Game) => Refusal | Revision | void, done?: string, say = announce): boolean {
    const wasRanked = !this.view.unranked;
    const outcome = this.#session.change(action) ?? null;
    this.view = sharingCells(this.#session.view, this.view);
    ({ isUnsaved: this.isUnsaved, isBestTime: this.isBestTime } = this.#session);
    if (typeof outcome === 'string') {
      tell(outcome);
      return false;
    }
    this.#changes += 1;
    this.hint = null;
    const cost = wasRanked && !isOver(this.view) && this.view.unranked;
    const report = outcome?.text ?? done;
    if (report && cost) tell(`${sentence(report)} ${cost}`);
    else if (report) say(report);
    if (outcome?.cells.length === 1) this.cursor = indexOf(outcome.cells[0] ?? '');
    if (this.#session.hasForked) tell('Another window has played on in this game, so this one is now a copy');
    return true;
  }

  play(move: Move, done: string): boolean {
    return this.change((game) => game.play(move), done);
  }

  undo = () => this.change((game) => game.undo());
  redo = () => this.change((game) => game.redo());
  backToFirstMistake = () => this.change((game) => game.backToFirstMistake(), undefined, tell);
  togglePause = () => this.change((game) => game.setPaused(this.view.status === 'playing'));

  #edit(action: (game: Game, cell: string) => Refusal) {
    if (!this.change((game) => action(game, cellAt(this.cursor)))) return;
    const cell = this.view.cells[this.cursor];
    if (cell) announce(spoken(cell, this.cursor));
    if (this.view.warning) tell(this.view.warning);
  }

  erase = () =>
    this.mode === 'color' ? this.paint(null, null) : this.#edit((game, cell) => game.play({ kind: 'erase', cell }));

  paint(digit: Digit | null, color: Color | null = this.color) {
    this.#edit((game, cell) => game.play({ kind: 'paint', cell, digit, color }));
  }

  /** Uses a digit at the cursor. On a given it can only be chosen, which picks it out. */
  write(digit: Digit, mode = this.mode) {
    const here = this.view.cells[this.cursor];
    this.chosen = digit;
    if (here?.is_given) announce(`That cell is a given. ${digit} is highlighted`);
    else if (mode === 'color') this.paint(digit);
    else if (mode === 'note') this.#edit((game, cell) => game.pencil(cell, digit));
    else if (mode === 'ban') this.#edit((game, cell) => game.play({ kind: 'ban', cell, digit }));
    else if (here?.digit !== digit) this.#edit((game, cell) => game.play({ kind: 'enter', cell, digit }));
  }

  /** A tap on the keypad. */
  press(digit: Digit) {
    if (preferences.isDigitFirst) this.chosen = this.chosen === digit ? null : digit;
    else this.write(digit);
  }

  /** A tap on the cell that now has the cursor. */
  pick() {
    if (preferences.isDigitFirst && this.chosen && !this.view.cells[this.cursor]?.digit) this.write(this.chosen);
    else this.follow();
  }

  /** Highlights the digit at the cursor, if there is one. A digit in hand stays, since the next tap will write it. */
  follow() {
    if (preferences.isDigitFirst) return;
    this.chosen = this.view.cells[this.cursor]?.digit ?? this.chosen;
  }

  async #search<T>(question: (game: Game) => Promise<T>, use: (answer: T) => void) {
    if (this.isThinking) return;
    const changes = this.#changes;
    this.isThinking = true;
    try {
      const answer = await question(this.game);
      if (changes === this.#changes) use(answer);
    } catch (error) {
      tell(error);
    } finally {
      this.isThinking = false;
    }
  }

  solve(reach: Reach) {
    void this.#search(
      (game) => solvingMove(game, reach),
      (move) => this.play(move, 'Played'),
    );
  }

  /** Asks for a hint, tells more of it, or at last acts on it. */
  advanceHint = () => {
    const { hint } = this;
    if (!hint) {
      void this.#search(advice, (found) => {
        this.change((game) => game.noteHelp());
        this.hint = { ...found, index: 0, stage: 'nudge' };
      });
    } else if (hint.stage !== 'full') this.hint = further(hint);
    else if (hint.mistakes.length > 0) this.backToFirstMistake();
    else this.#apply(hint);
  };

  #apply(hint: Hint) {
    const index = hint.index + 1;
    const { placements = [], eliminations = [] } = drawnStep(hint)?.step ?? {};
    const isApplied = this.play({ kind: 'deduce', placements, eliminations }, 'Hint applied');
    if (isApplied && index < hint.steps.length) this.hint = { ...hint, index, stage: 'nudge' };
  }
}

import {
  cellAt,
  hint,
  indexOf,
  solvingMove,
  type AutoSolve,
  type CellView,
  type Color,
  type Digit,
  type Game,
  type GamePart,
  type HintStage,
  type Move,
  type PuzzleView,
  type Refusal,
  type Revision,
  type View,
} from '../../engine';
import type { Session } from '../../store';
import { spoken } from '../board/cells';
import { puzzleName, sentence } from '../common/words';
import { announce, tell } from '../notices.svelte';
import { preferences } from '../preferences.svelte';

/** What a digit key does. */
export const MODES = { digit: 'Digit', note: 'Note', ban: 'Ban', color: 'Colour' };
export type Mode = keyof typeof MODES;

/** A cell that has not changed stays the same object, so that it is not drawn again. */
function sharingCells(view: View, before: View): View {
  const isSame = (cell: CellView, index: number) => JSON.stringify(cell) === JSON.stringify(before.cells[index]);
  return { ...view, cells: view.cells.map((cell, index) => (isSame(cell, index) && before.cells[index]) || cell) };
}

/** A game, with the player's cursor, input mode and any open hint. */
export class PlayState {
  readonly #session: Session;
  /** Counts changes, so that the answer to a search for an earlier position is dropped. */
  #changes = 0;
  /** What the open hint has yet to tell. */
  #laterStages: HintStage[] = [];

  view: View;
  isUnsaved: boolean;
  isBestTime = $state(false);
  isThinking = $state(false);
  cursor = $state(0);
  mode = $state<Mode>('digit');
  color = $state<Color>('yellow');
  /** The digit that was last pressed or tapped. */
  chosen = $state<Digit | null>(null);
  hint = $state.raw<HintStage | null>(null);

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

  /** Whether moves would be lost by turning to another game. */
  get isAtRisk(): boolean {
    return this.isUnsaved && this.view.is_begun && !this.view.is_over;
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

  /** The solution, or the givens to explain. The game counts either as help, and may refuse. */
  reveal(part: GamePart): PuzzleView {
    if (!this.change((game) => game.revealSolution())) throw new Error('the solution is hidden');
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
    const outcome = this.#session.change(action) ?? undefined;
    this.view = sharingCells(this.#session.view, this.view);
    ({ isUnsaved: this.isUnsaved, isBestTime: this.isBestTime } = this.#session);
    if (typeof outcome === 'string') {
      tell(outcome);
      return false;
    }
    this.#changes += 1;
    this.hint = null;
    const cost = wasRanked && !this.view.is_over && this.view.unranked;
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

  solve(extent: AutoSolve) {
    void this.#search(
      (game) => solvingMove(game, extent),
      (move) => this.play(move, 'Played'),
    );
  }

  /** Asks for a hint, or does what its stage offers. */
  advanceHint = () => {
    if (!this.hint) return void this.#search(hint, (stages) => this.#openHint(stages));
    const { action } = this.hint;
    if (action === 'go-back') this.backToFirstMistake();
    else if (action === 'tell-more' || this.play(action.play, 'Hint applied')) this.#showNextStage();
  };

  #openHint(stages: HintStage[]) {
    this.change((game) => game.noteHintShown());
    this.#laterStages = stages;
    this.#showNextStage();
  }

  #showNextStage() {
    this.hint = this.#laterStages.shift() ?? null;
  }
}

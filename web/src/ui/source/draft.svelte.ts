import { exportAs, type Examination } from '../../engine';
import { loadForWindow, storeForWindow } from '../../store';
import { EMPTY_GRID } from '../board/cells';

const GRID_KEY = 'typed-grid';

/** What has been pasted or typed in. It outlives the dialog, so that a stray tap loses nothing. */
class Draft {
  text = $state('');
  #grid = $state(loadForWindow(GRID_KEY)?.match(/^[1-9.]{81}$/)?.[0] ?? EMPTY_GRID);
  /** The broken puzzle that the grid started as. Its marked cells and its title stay while it is changed. */
  broken = $state.raw<Examination | null>(null);

  /** The digits that have been typed in. They outlive a reload too, since they can't simply be pasted again. */
  get grid(): string {
    return this.#grid;
  }

  set grid(grid: string) {
    this.#grid = grid;
    storeForWindow(GRID_KEY, grid);
  }

  /** Takes up a broken puzzle, and returns the source that shows it. Only text can hold a puzzle of candidates. */
  revise(broken: Examination): 'paste' | 'type' {
    if (broken.marks) {
      this.text = [broken.puzzle.title, exportAs(broken.puzzle.source, 'candidates')].filter(Boolean).join('\n');
      return 'paste';
    }
    [this.grid, this.broken] = [broken.puzzle.givens, broken];
    return 'type';
  }

  clearGrid() {
    [this.grid, this.broken] = [EMPTY_GRID, null];
  }

  /** The grid with its title, as text to read. */
  get typed(): string {
    return JSON.stringify({ puzzle: this.grid, title: this.broken?.puzzle.title ?? undefined });
  }
}

export const draft = new Draft();

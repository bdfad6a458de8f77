import { exportAs, type Examination } from '../../engine';
import { EMPTY_GRID } from '../board/cells';

/** What has been pasted or typed in. It outlives the dialog, so that a stray tap loses nothing. */
class Draft {
  text = $state('');
  grid = $state(EMPTY_GRID);
  /** The broken puzzle that the grid started as. Its marked cells and its title stay while it is changed. */
  broken = $state.raw<Examination | null>(null);

  /** Takes up a broken puzzle, and returns the source that shows it. Only text can hold a puzzle of candidates. */
  revise(broken: Examination): 'paste' | 'type' {
    if (broken.marks) {
      this.text = [broken.puzzle.title, exportAs(broken.puzzle, 'candidates')].filter(Boolean).join('\n');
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

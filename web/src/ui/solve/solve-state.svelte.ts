import type { Examination, Explanation } from '../../engine';
import { loadForWindow, storeForWindow } from '../../store';

const [SOURCE_KEY, STEP_KEY] = ['solve-source', 'solve-step'];

/** The puzzle on the Solve page, and the player's place in it. They outlive the page, and a reload of its window. */
class SolveState {
  examination = $state.raw<Examination | null>(null);
  explanation = $state.raw<Explanation>();
  #index = $state(0);

  /** The step that is shown. One past the last is the solution. */
  get index(): number {
    return Math.min(this.#index, this.explanation?.steps.length ?? 0);
  }

  set index(index: number) {
    this.#index = Math.max(0, index);
    storeForWindow(STEP_KEY, String(this.#index));
  }

  /** Turns to a puzzle, or to none. */
  open(examination: Examination | null, index = 0) {
    [this.examination, this.explanation, this.index] = [examination, undefined, index];
    storeForWindow(SOURCE_KEY, examination?.puzzle.source ?? '');
  }

  /** What was open before the window was reloaded, unless a puzzle has been opened since. */
  interrupted(): { source: string; index: number } | null {
    const source = !this.examination && loadForWindow(SOURCE_KEY);
    return source ? { source, index: Number(loadForWindow(STEP_KEY)) || 0 } : null;
  }
}

export const solveState = new SolveState();

// Cells to draw that don't come from a game, and what a screen reader says of a cell.

import { cellAt, columnOf, rowOf, type CellView, type Digit, type Examination } from '../../engine';

/** A grid of 81 characters. Its digits are all givens, unless `givens` says which are. */
export function cellsOf(values: string, notes: Digit[][] = [], givens = values): CellView[] {
  const digitAt = (grid: string, index: number) => (Number(grid[index]) || null) as Digit | null;
  return Array.from({ length: 81 }, (_, index) => ({
    digit: digitAt(values, index),
    is_given: digitAt(givens, index) !== null,
    notes: notes[index] ?? [],
    bans: [],
    color: null,
    note_colors: [],
    fault: null,
  }));
}

export const EMPTY_GRID = '.'.repeat(81);

const FAULTS = { clash: 'clash', wrong: 'wrong', removed: 'its true candidate is removed' };

export function spoken(cell: CellView, index: number, isFlagged = false): string {
  const listed = (name: string, digits: number[]) => !cell.digit && digits.length > 0 && `${name} ${digits.join(' ')}`;
  return [
    `Row ${rowOf(index) + 1}, column ${columnOf(index) + 1}`,
    cell.digit ?? 'empty',
    cell.is_given && 'given',
    listed('notes', cell.notes),
    listed('banned', cell.bans),
    cell.color,
    ...cell.note_colors.map((color, at) => color && `${color} ${at + 1}`),
    cell.fault ? FAULTS[cell.fault] : isFlagged && 'flagged',
  ]
    .filter(Boolean)
    .join(', ');
}

/** A puzzle's givens and marks. The cells to compare with the paper are faulty, or only tinted if it has solutions. */
export function examinedCells({ puzzle, marks, flaw }: Examination): CellView[] {
  const mark: Partial<CellView> = flaw?.has_solutions ? { color: 'yellow' } : { fault: 'clash' };
  return cellsOf(puzzle.givens, marks ?? []).map((cell, at) =>
    flaw?.cells.includes(cellAt(at)) ? { ...cell, ...mark } : cell,
  );
}

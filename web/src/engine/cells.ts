// The names of cells, and their places in a list.

import type { Cell } from './types';

export const rowOf = (index: number) => Math.floor(index / 9);
export const columnOf = (index: number) => index % 9;

/** The name of the cell at this place in a list of 81. */
export function cellAt(index: number): Cell {
  return `r${rowOf(index) + 1}c${columnOf(index) + 1}`;
}

/** The cell's place in a list of 81. */
export function indexOf(cell: Cell): number {
  return (Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1;
}

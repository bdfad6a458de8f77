// The names of cells, and the houses that they are in.

import { askNow } from './runtime';
import type { Cell, House } from './types';

let houses: Record<House, Cell[]> | undefined;
const allHouses = () => (houses ??= askNow<Record<House, Cell[]>>('houses'));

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

/** In reading order. */
export function cellsIn(house: House): Cell[] {
  return allHouses()[house] ?? [];
}

/** The cells of every house that this one is in. */
export function cellsAround(cell: Cell): Cell[] {
  return Object.values(allHouses()).flatMap((cells) => (cells.includes(cell) ? cells : []));
}

// Where things are drawn. The board is 900 units wide, so a cell is 100.

import { indexOf, type Candidate, type Link } from '../../engine';

export const NINE = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;

/** The distance between notes. The style of `Cell` has the same, as a share of the cell. */
const PITCH = 30;
/** How far an arrow keeps from the centre of a note. */
const CLEARANCE = 17;

export interface Point {
  x: number;
  y: number;
}
export interface Rectangle extends Point {
  width: number;
  height: number;
}

export const rowOf = (index: number) => Math.floor(index / 9);
export const columnOf = (index: number) => index % 9;
const boxOf = (index: number) => Math.floor(index / 27) * 3 + Math.floor(columnOf(index) / 3);

export const inLine = (a: number, b: number) => [rowOf, columnOf, boxOf].some((of) => of(a) === of(b));

function cellCorner(name: string): Point {
  const index = indexOf(name);
  return { x: columnOf(index) * 100, y: rowOf(index) * 100 };
}

export function noteCentre({ cell, digit }: Candidate): Point {
  const { x, y } = cellCorner(cell);
  return { x: x + 50 + (((digit - 1) % 3) - 1) * PITCH, y: y + 50 + (Math.floor((digit - 1) / 3) - 1) * PITCH };
}

/** The outline of a house with a name such as `row 3`. */
export function houseOutline(name: string, inset: number): Rectangle {
  const at = Number(name.at(-1)) - 1;
  const [x, y, width, height] = name.startsWith('row')
    ? [0, at, 9, 1]
    : name.startsWith('column')
      ? [at, 0, 1, 9]
      : [(at % 3) * 3, Math.floor(at / 3) * 3, 3, 3];
  return { x: x * 100 + inset, y: y * 100 + inset, width: width * 100 - 2 * inset, height: height * 100 - 2 * inset };
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const coordinates = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

function toward(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** An SVG path between the nearest members of a link's ends. It bows, to miss the notes in line with them. */
export function arrowPath(link: Link): string {
  const pairs = link.from.flatMap((a) => link.to.map((b) => [noteCentre(a), noteCentre(b)] as const));
  const [nearest] = pairs.filter((pair) => distance(...pair) > 0).sort((a, b) => distance(...a) - distance(...b));
  if (!nearest) return '';
  const [from, to] = nearest;
  const length = distance(from, to);
  const middle = toward(from, to, length / 2);
  const normal = { x: (to.y - from.y) / length, y: (from.x - to.x) / length };
  const inward = Math.sign(normal.x * (450 - middle.x) + normal.y * (450 - middle.y)) || 1;
  const bow = inward * (length < 50 ? 42 : Math.min(56, 22 + length / 12));
  const control = { x: middle.x + normal.x * bow, y: middle.y + normal.y * bow };
  const [start, end] = [toward(from, control, CLEARANCE - 3), toward(to, control, CLEARANCE)];
  return `M${coordinates(start)}Q${coordinates(control)} ${coordinates(end)}`;
}

/** The cell that a key moves the cursor to, if it is such a key. */
export function moved(index: number, key: string): number | undefined {
  const [row, column] = [rowOf(index), columnOf(index)];
  const targets: Partial<Record<string, [number, number]>> = {
    ArrowUp: [row + 8, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column + 8],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, 8],
    PageUp: [0, column],
    PageDown: [8, column],
  };
  const target = targets[key];
  return target && (target[0] % 9) * 9 + (target[1] % 9);
}

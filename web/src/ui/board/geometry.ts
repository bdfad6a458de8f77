// Where things are drawn. The board is 900 units wide, so a cell is 100.

import { columnOf, indexOf, rowOf, type Candidate, type Link } from '../../engine';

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

function cellCorner(name: string): Point {
  const index = indexOf(name);
  return { x: columnOf(index) * 100, y: rowOf(index) * 100 };
}

export function noteCentre({ cell, digit }: Candidate): Point {
  const { x, y } = cellCorner(cell);
  return { x: x + 50 + (((digit - 1) % 3) - 1) * PITCH, y: y + 50 + (Math.floor((digit - 1) / 3) - 1) * PITCH };
}

/** The rectangle around these cells. */
export function outline(cells: string[], inset: number): Rectangle {
  const corners = cells.map(cellCorner);
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) + inset, Math.min(...ys) + inset];
  return { x, y, width: Math.max(...xs) + 100 - inset - x, height: Math.max(...ys) + 100 - inset - y };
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

import { COLORS } from '../../engine';
import { digitOf, isShiftedDigit, keyOf } from '../common/keys';
import { announce, tell } from '../notices.svelte';
import { MODES, type Mode, type Table } from './table.svelte';

const ERASERS = ['backspace', 'delete', '0'];

/** Playing all singles can finish a game, so its key has to be pressed twice in a row, within this time. */
const SECOND_PRESS_MILLISECONDS = 4000;
let singlesAskedAt = -Infinity;

/** For the help. */
export const SHORTCUTS = [
  ['Arrows', 'Move'],
  ['1 to 9', 'Enter a digit'],
  ['Shift + digit', 'Note'],
  ['Alt + digit', 'Ban'],
  ['Delete', 'Erase'],
  ['N, B, C', 'Note, ban or colour mode, and back'],
  ['Enter, X', 'Colour the cell, next colour'],
  ['U, R', 'Undo, redo (or Ctrl + Z, Ctrl + Y)'],
  ['H', 'Hint, then more of it'],
  ['S', 'Play one single'],
  ['A twice', 'Play all singles'],
  ['Esc', 'Drop the hint and the highlight'],
  ['P', 'Pause'],
  ['?', 'Help'],
] as const;

function switchMode(table: Table, mode: Mode) {
  table.mode = table.mode === mode ? 'digit' : mode;
  announce(`${MODES[table.mode]} mode`);
}

function nextColor(table: Table) {
  table.color = COLORS[COLORS.indexOf(table.color) + 1] ?? COLORS[0];
  announce(table.color);
}

function playSingles(table: Table, { repeat, timeStamp }: KeyboardEvent) {
  if (repeat) return;
  const isConfirmed = timeStamp - singlesAskedAt < SECOND_PRESS_MILLISECONDS;
  singlesAskedAt = isConfirmed ? -Infinity : timeStamp;
  // Where there are no aids, the game's refusal says why.
  if (isConfirmed || !table.hasAids) table.solve('all-singles');
  else tell('Press A again to play all singles');
}

/** What a key does in a game, if anything. */
export function shortcut(table: Table, event: KeyboardEvent): (() => unknown) | undefined {
  const [key, digit] = [keyOf(event), digitOf(event)];
  if (key !== 'a') singlesAskedAt = -Infinity;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? table.redo : table.undo, y: table.redo }[key];
  if (digit) return () => table.write(digit, event.altKey ? 'ban' : isShiftedDigit(event) ? 'note' : table.mode);
  if (event.altKey) return undefined;
  if (ERASERS.includes(key)) return table.erase;
  const isOnCell = event.target instanceof Element && event.target.role === 'gridcell';
  return {
    n: () => switchMode(table, 'note'),
    b: () => switchMode(table, 'ban'),
    c: () => switchMode(table, 'color'),
    x: () => nextColor(table),
    enter: isOnCell && table.mode === 'color' ? () => table.paint(null) : undefined,
    u: table.undo,
    r: table.redo,
    h: table.advanceHint,
    s: () => table.solve('one-single'),
    a: () => playSingles(table, event),
    p: table.togglePause,
    escape: () => Object.assign(table, { hint: null, chosen: null }),
  }[key];
}

import { COLORS } from '../../engine';
import { digitOf } from '../common/keys';
import { announce } from '../notices.svelte';
import { MODES, type Mode, type Table } from './table.svelte';

const ERASERS = ['Backspace', 'Delete', '0'];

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
  ['S, A', 'Play one single, all singles'],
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

/** What a key does in a game, if anything. */
export function shortcut(table: Table, event: KeyboardEvent): (() => unknown) | undefined {
  const [key, digit] = [event.key.toLowerCase(), digitOf(event)];
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? table.redo : table.undo, y: table.redo }[key];
  if (digit) return () => table.write(digit, event.altKey ? 'ban' : event.shiftKey ? 'note' : table.mode);
  if (event.altKey) return undefined;
  if (ERASERS.includes(event.key)) return table.erase;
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
    a: () => table.solve('all-singles'),
    p: table.togglePause,
    escape: () => Object.assign(table, { hint: null, chosen: null }),
  }[key];
}

import { COLORS } from '../../engine';
import { digitOf, isShiftedDigit, keyOf } from '../common/keys';
import { announce, tell } from '../notices.svelte';
import { MODES, type Mode, type PlayState } from './play-state.svelte';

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

function switchMode(playState: PlayState, mode: Mode) {
  playState.mode = playState.mode === mode ? 'digit' : mode;
  announce(`${MODES[playState.mode]} mode`);
}

function nextColor(playState: PlayState) {
  playState.color = COLORS[COLORS.indexOf(playState.color) + 1] ?? COLORS[0];
  announce(playState.color);
}

function playSingles(playState: PlayState, { repeat, timeStamp }: KeyboardEvent) {
  if (repeat) return;
  const isConfirmed = timeStamp - singlesAskedAt < SECOND_PRESS_MILLISECONDS;
  singlesAskedAt = isConfirmed ? -Infinity : timeStamp;
  // Where there are no aids, the game's refusal says why.
  if (isConfirmed || !playState.view.has_aids) playState.solve('all-singles');
  else tell('Press A again to play all singles');
}

/** What a key does in a game, if anything. */
export function shortcut(playState: PlayState, event: KeyboardEvent): (() => unknown) | undefined {
  const [key, digit] = [keyOf(event), digitOf(event)];
  if (key !== 'a') singlesAskedAt = -Infinity;
  if (event.ctrlKey || event.metaKey)
    return { z: event.shiftKey ? playState.redo : playState.undo, y: playState.redo }[key];
  if (digit)
    return () => playState.write(digit, event.altKey ? 'ban' : isShiftedDigit(event) ? 'note' : playState.mode);
  if (event.altKey) return undefined;
  if (ERASERS.includes(key)) return playState.erase;
  const isOnCell = event.target instanceof Element && event.target.role === 'gridcell';
  return {
    n: () => switchMode(playState, 'note'),
    b: () => switchMode(playState, 'ban'),
    c: () => switchMode(playState, 'color'),
    x: () => nextColor(playState),
    enter: isOnCell && playState.mode === 'color' ? () => playState.paint(null) : undefined,
    u: playState.undo,
    r: playState.redo,
    h: playState.advanceHint,
    s: () => playState.solve('one-single'),
    a: () => playSingles(playState, event),
    p: playState.togglePause,
    escape: () => Object.assign(playState, { hint: null, chosen: null }),
  }[key];
}

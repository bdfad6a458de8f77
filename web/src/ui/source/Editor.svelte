<!-- @component A grid to type givens into. The cursor moves on by itself, as in a line of text. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { clashes, indexOf } from '../../engine';
  import Board from '../board/Board.svelte';
  import { cellsOf, EMPTY_GRID, examinedCells } from '../board/cells';
  import Keypad from '../common/Keypad.svelte';
  import { digitOf, keyOf } from '../common/keys';
  import { inView } from '../common/scrolling';
  import { draft } from './draft.svelte';

  const { verb, ondone }: { verb: string; ondone: (text: string) => void } = $props();
  const suspect = draft.broken?.flaw?.cells[0];
  /** Typing that was interrupted goes on after its last digit, so that it overwrites nothing. */
  let cursor = $state(suspect ? indexOf(suspect) : Math.min(80, draft.grid.search(/\.*$/)));
  /** The cell that was typed in last, until the player moves the cursor. Erase goes back to it. */
  let justTyped: number | null = null;
  let board: Board;

  const isEmpty = $derived(draft.grid === EMPTY_GRID);
  /** A marked cell of a broken puzzle stays marked until it is changed. */
  const cells = $derived.by(() => {
    const before = draft.broken ? examinedCells(draft.broken) : [];
    return cellsOf(draft.grid).map((cell, at) => (before[at]?.digit === cell.digit ? before[at] : cell));
  });

  function choose(index: number) {
    [cursor, justTyped] = [Math.max(0, Math.min(80, index)), null];
  }

  function write(index: number, symbol: number | '.') {
    draft.grid = draft.grid.slice(0, index) + symbol + draft.grid.slice(index + 1);
  }

  function type(symbol: number | '.') {
    write(cursor, symbol);
    [cursor, justTyped] = [Math.min(80, cursor + 1), cursor];
  }

  const skip = () => choose(cursor + 1);

  function erase() {
    choose(justTyped ?? (draft.grid[cursor] === '.' ? cursor - 1 : cursor));
    write(cursor, '.');
  }

  /** A button's action, after which typing can go on. */
  function tap(action: () => void) {
    action();
    board.focusAfterClick();
  }

  function clear() {
    if (!confirm('Clear the whole grid?')) return;
    draft.clearGrid();
    choose(0);
  }

  function onkeydown(event: KeyboardEvent) {
    const digit = digitOf(event);
    if (event.ctrlKey || event.metaKey) return;
    if (digit) type(digit);
    else if (keyOf(event) === '0' || event.key === '.') type('.');
    else if (event.key === ' ') skip();
    else if (event.key === 'Delete') write(cursor, '.');
    else if (event.key === 'Backspace') erase();
    else if (event.key === 'Enter' && !isEmpty) ondone(draft.typed);
    else return;
    event.preventDefault();
    board.focus();
  }

  onMount(() => board.focusAfterClick());
</script>

<div class="editor" {@attach inView}>
  <p class="muted">
    {draft.broken ? 'Compare the marked cells with the paper.' : 'Printed digits only. Space skips a cell.'}
  </p>
  <div class="grid" role="presentation" {onkeydown}>
    <Board
      bind:this={board}
      bind:cursor={() => cursor, choose}
      label="Givens"
      {cells}
      flagged={clashes(draft.grid)}
      isEditable
    />
  </div>
  <div class="keys stack"><Keypad ondigit={(digit) => tap(() => type(digit))} onerase={() => tap(erase)} /></div>
  <div class="row">
    <button class="button" disabled={isEmpty} onclick={() => tap(clear)}>Clear</button>
    <button class="button" onclick={() => tap(skip)}>Space</button>
    <button class="button primary" disabled={isEmpty} onclick={() => ondone(draft.typed)}>{verb}</button>
  </div>
</div>

<style>
  .editor {
    display: grid;
    grid-template: 'advice' auto 'grid' auto 'keys' 48px 'buttons' auto / minmax(0, 1fr);
    gap: 8px 16px;
    scroll-margin: 8px;
  }
  p {
    text-align: center;
  }
  .grid {
    grid-area: grid;
    /* With large text, the grid gives way so that the keys and buttons stay on a short screen. */
    width: min(100%, max(216px, min(44dvh, 100dvh - 14.5rem)));
    margin: 0 auto 4px;
  }
  button {
    flex: auto;
    padding-inline: 8px;
  }
  /* On a phone that is held sideways, the keys stand beside the grid. */
  @media (height < 520px) and (width > 520px) {
    .editor {
      grid-template: 'grid advice' auto 'grid keys' minmax(96px, 1fr) 'grid buttons' auto / 240px minmax(0, 1fr);
    }
    .grid {
      width: 100%;
    }
  }
</style>

<!-- @component A grid to type givens into. The cursor moves on by itself, as in a line of text. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { clashes } from '../../engine';
  import Board from '../board/Board.svelte';
  import { cellsOf, EMPTY_GRID } from '../board/cells';
  import Keypad from '../common/Keypad.svelte';
  import { digitOf } from '../common/keys';
  import { draft } from './draft.svelte';

  const { verb, ondone }: { verb: string; ondone: (grid: string) => void } = $props();
  let cursor = $state(0);
  let board: Board;

  const isEmpty = $derived(draft.grid === EMPTY_GRID);

  function put(symbol: number | '.', stride = 1) {
    draft.grid = draft.grid.slice(0, cursor) + symbol + draft.grid.slice(cursor + 1);
    cursor = Math.min(80, cursor + stride);
  }

  function backspace() {
    if (draft.grid[cursor] === '.') cursor = Math.max(0, cursor - 1);
    put('.', 0);
  }

  /** A button's action, after which typing can go on. */
  function tap(action: () => void) {
    action();
    board.focusAfterClick();
  }

  function clear() {
    if (confirm('Clear the whole grid?')) [draft.grid, cursor] = [EMPTY_GRID, 0];
  }

  function onkeydown(event: KeyboardEvent) {
    const digit = digitOf(event);
    if (event.ctrlKey || event.metaKey) return;
    if (digit) put(digit);
    else if (['0', '.', ' '].includes(event.key)) put('.');
    else if (event.key === 'Delete') put('.', 0);
    else if (event.key === 'Backspace') backspace();
    else if (event.key === 'Enter' && !isEmpty) ondone(draft.grid);
    else return;
    event.preventDefault();
    board.focus();
  }

  onMount(() => board.focusAfterClick());
</script>

<p class="muted">Printed digits only. Space skips a cell.</p>
<div class="grid" role="presentation" {onkeydown}>
  <Board
    bind:this={board}
    bind:cursor
    label="Givens"
    cells={cellsOf(draft.grid)}
    flagged={clashes(draft.grid)}
    isEditable
  />
</div>
<Keypad isCompact ondigit={(digit) => tap(() => put(digit))} onerase={() => tap(backspace)} />
<div class="row">
  <button class="button" disabled={isEmpty} onclick={() => tap(clear)}>Clear</button>
  <button class="button" onclick={() => tap(() => put('.'))}>Space</button>
  <button class="button primary" disabled={isEmpty} onclick={() => ondone(draft.grid)}>{verb}</button>
</div>

<style>
  p {
    margin-bottom: -6px;
    text-align: center;
  }
  .grid {
    width: min(100%, max(240px, 44dvh));
    margin: 0 auto;
  }
  button + button {
    flex: 1;
  }
</style>

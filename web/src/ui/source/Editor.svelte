<!-- @component A grid to type givens into. The cursor moves on by itself, as in a line of text. -->
<script lang="ts">
  import Board from '../board/Board.svelte';
  import { cellsOf, EMPTY_GRID } from '../board/cells';
  import Keypad from '../common/Keypad.svelte';
  import { digitOf } from '../common/keys';

  const { verb, ondone }: { verb: string; ondone: (grid: string) => void } = $props();
  let grid = $state(EMPTY_GRID);
  let cursor = $state(0);
  let board: Board;

  function put(symbol: number | '.', stride: number) {
    grid = grid.slice(0, cursor) + symbol + grid.slice(cursor + 1);
    cursor = Math.min(80, cursor + stride);
  }

  function onkeydown(event: KeyboardEvent) {
    const digit = digitOf(event);
    if (event.ctrlKey || event.metaKey) return;
    if (digit) put(digit, 1);
    else if (['0', '.', ' '].includes(event.key)) put('.', 1);
    else if (event.key === 'Delete') put('.', 0);
    else if (event.key === 'Backspace') {
      if (grid[cursor] === '.') cursor = Math.max(0, cursor - 1);
      put('.', 0);
    } else return;
    event.preventDefault();
    board.focus();
  }
</script>

<div role="presentation" {onkeydown}>
  <Board bind:this={board} bind:cursor label="Givens" cells={cellsOf(grid)} isEditable />
</div>
<Keypad isCompact ondigit={(digit) => put(digit, 1)} onerase={() => put('.', 0)} />
<button class="button primary" disabled={grid === EMPTY_GRID} onclick={() => ondone(grid)}>{verb}</button>

<style>
  div {
    width: min(100%, 48dvh);
    margin: 4px auto;
  }
</style>

<script lang="ts">
  import IconButton from '../common/IconButton.svelte';
  import { clock, puzzleName } from '../common/words';
  import { preferences } from '../preferences.svelte';
  import type { Table } from './table.svelte';

  const { table, onnew }: { table: Table; onnew: () => void } = $props();
  const { level, title, settings, status, checking, milliseconds } = $derived(table.view);
</script>

<div class="status">
  <div class="grow">
    <h1>{puzzleName(level, title, settings.is_contest)}</h1>
    <p class="muted screen-only">{settings.is_contest ? 'A wrong digit ends it' : checking}</p>
  </div>
  {#if preferences.showsClock}<span role="timer" aria-label="Time played">{clock(milliseconds)}</span>{/if}
  <IconButton icon="pause" label="Pause" disabled={status !== 'playing'} onclick={table.togglePause} />
  <button class="button" aria-label="New game" onclick={onnew}>New</button>
</div>

<style>
  .status {
    display: flex;
    align-items: center;
  }
  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: 1.2rem;
  }
  p {
    font-size: 0.75rem;
  }
  span {
    margin: 0 -4px 0 8px;
    font-variant-numeric: tabular-nums;
    font-weight: 560;
  }
</style>

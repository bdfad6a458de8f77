<!-- @component The puzzles of a text that holds several, and the records that could not be read. -->
<script lang="ts">
  import type { Puzzle, Reading } from '../../engine';
  import Pick from './Pick.svelte';

  const { reading, onpuzzle }: { reading: Reading; onpuzzle: (puzzle: Puzzle) => void } = $props();
</script>

<Pick
  noun="puzzles"
  items={reading.puzzles.map((puzzle, index) => [puzzle.title ?? `Puzzle ${index + 1}`, puzzle])}
  onpick={onpuzzle}
/>
{#if reading.is_cut_short}<p class="muted">There are more puzzles than can be listed here.</p>{/if}
{#if reading.problems.length > 0}
  <details class="problem">
    <summary>Records that are not puzzles: {reading.problems.length}</summary>
    {#each reading.problems as problem, index (index)}<p>{problem}</p>{/each}
  </details>
{/if}

<!-- @component The puzzles of a text that holds several, and the records that could not be read. -->
<script lang="ts">
  import type { PuzzleView, Reading } from '../../engine';
  import { sentence } from '../common/words';
  import Pick from './Pick.svelte';

  const { reading, onpuzzle }: { reading: Reading; onpuzzle: (puzzle: PuzzleView) => void } = $props();
</script>

<Pick
  noun="puzzles"
  items={reading.puzzles.map((puzzle, index) => [puzzle.title ?? `Puzzle ${index + 1}`, puzzle])}
  onpick={onpuzzle}
/>
{#if reading.is_cut_short}<p class="muted">Only the start of the list was read. Split it to reach the rest.</p>{/if}
{#if reading.problems.length > 0}
  <details class="problem" open={reading.problems.length <= 3}>
    <summary>Parts that could not be read: {reading.problems.length}</summary>
    {#each reading.problems as problem, index (index)}<p>{sentence(problem)}</p>{/each}
  </details>
{/if}

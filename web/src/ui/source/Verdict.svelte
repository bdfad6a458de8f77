<!-- @component What is wrong with a puzzle, and the repairs on offer. -->
<script lang="ts">
  import type { Flaw, PuzzleView } from '../../engine';
  import { pointedAt } from '../board/pointed-at.svelte';
  import { capitalised, sentence } from '../common/words';

  const { flaw, onrepair, onchange }: { flaw: Flaw; onrepair: (puzzle: PuzzleView) => void; onchange: () => void } =
    $props();

  const point = (cells: string[]) => () => (pointedAt.cells = cells);

  $effect(() => point([]));
</script>

<p class="problem" role="alert">{sentence(flaw.text)}</p>
<p class="muted">
  Compare the marked cells with the paper.
  {#if flaw.repairs.length > 0}A repair from the list below may give a different puzzle.{/if}
</p>
<button class="button" onclick={onchange}>Change it myself</button>
{#if flaw.repairs.length > 0}
  <h2 class="eyebrow">Repairs, the likeliest first</h2>
  <ul class="list" aria-label="Repairs">
    {#each flaw.repairs as { text, cells, puzzle } (puzzle)}
      <li>
        <button
          class="button"
          onclick={() => onrepair(puzzle)}
          onpointerenter={point(cells)}
          onpointerleave={point([])}
          onfocus={point(cells)}
          onblur={point([])}
        >
          {capitalised(text)}
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    grid-template-columns: repeat(auto-fit, minmax(min(220px, 100%), 1fr));
    gap: 8px;
  }
  /* Alerts and buttons are left off paper, but here they are what the page has to say. */
  @media print {
    .problem,
    li button {
      display: block !important;
    }
  }
  button {
    flex: none;
    width: 100%;
    padding-inline: 6px;
    font-size: 0.9375rem;
  }
</style>

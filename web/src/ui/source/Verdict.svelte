<!-- @component What is wrong with a puzzle, and the repairs on offer. -->
<script lang="ts">
  import type { Examination, Puzzle } from '../../engine';
  import { capitalised, sentence } from '../common/words';

  const { examination, onrepair }: { examination: Examination; onrepair: (puzzle: Puzzle) => void } = $props();
</script>

<p class="problem" role="alert">{sentence(examination.text)}</p>
{#if examination.repairs.length > 0}
  <h2 class="eyebrow">Repairs that leave one solution</h2>
  <ul class="row" aria-label="Repairs">
    {#each examination.repairs as repair (repair)}
      <li><button class="button" onclick={() => onrepair(repair.puzzle)}>{capitalised(repair.text)}</button></li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 260px;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
    list-style: none;
  }
</style>

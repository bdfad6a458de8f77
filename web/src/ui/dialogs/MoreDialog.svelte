<script lang="ts">
  import { LEVELS, type Level, type Move } from '../../engine';
  import Dialog from '../common/Dialog.svelte';
  import { LEVEL_WORDS } from '../common/words';
  import BestTimes from '../play/BestTimes.svelte';
  import type { Table } from '../play/table.svelte';
  import Export from './Export.svelte';

  const { table, onclose }: { table: Table; onclose: () => void } = $props();
  let level = $state<Level>('medium');

  const isOn = $derived(table.view.status === 'playing');
  const { hasAids } = $derived(table);
  const playing = (move: Move, done: string) => () => table.play(move, done);
</script>

{#snippet action(label: string, run: () => void, isAllowed: boolean)}
  <button
    class="button"
    disabled={!isAllowed}
    onclick={() => {
      run();
      onclose();
    }}
  >
    {label}
  </button>
{/snippet}

<Dialog title="This game" {onclose}>
  <h3 class="eyebrow">Play for me</h3>
  <div class="pairs">
    {@render action('One single', () => table.solve('one-single'), hasAids)}
    {@render action('All singles', () => table.solve('all-singles'), hasAids)}
    {@render action('All steps up to', () => table.solve({ level }), hasAids)}
    <select aria-label="Hardest steps to play" disabled={!hasAids} bind:value={level}>
      {#each LEVELS as value (value)}<option {value}>{LEVEL_WORDS[value].name}</option>{/each}
    </select>
  </div>
  <h3 class="eyebrow">Board</h3>
  <div class="pairs">
    {@render action('Fill in notes', playing({ kind: 'fill-notes' }, 'Notes filled in'), hasAids)}
    {@render action('Reset notes', playing({ kind: 'reset-notes' }, 'Notes reset'), isOn)}
    {@render action('Clear colours', playing({ kind: 'clear-colors' }, 'Colours cleared'), isOn)}
    {@render action('Restart', playing({ kind: 'restart' }, 'Restarted'), isOn)}
    {@render action('Go back to my first mistake', table.backToFirstMistake, hasAids)}
  </div>
  <Export {table} />
  <BestTimes />
</Dialog>

<style>
  .pairs > :nth-child(5) {
    grid-column: 1 / -1;
  }
</style>

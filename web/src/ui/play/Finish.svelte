<!-- @component The end of a game. It takes the keypad's place, so the finished grid stays in view. -->
<script lang="ts">
  import { clock } from '../common/words';
  import BestTimes from './BestTimes.svelte';
  import type { Table } from './table.svelte';

  const { table, onagain }: { table: Table; onagain: () => void } = $props();
  const isWon = $derived(table.view.status === 'won');
  const id = $props.id();
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="row">
    <div class="grow">
      <h2 {id} class={{ won: isWon }}>{isWon ? 'Solved' : 'Contest lost'}</h2>
      <p id="{id}-result">
        {#if !isWon}That digit is wrong.
        {:else}In {clock(table.view.milliseconds)}{table.isBestTime
            ? ', a new best time'
            : table.view.is_helped
              ? ', with help'
              : ''}.{/if}
      </p>
    </div>
    <button
      class="button primary"
      aria-describedby="{id} {id}-result"
      onclick={onagain}
      {@attach (button) => button.focus()}
    >
      Play another
    </button>
  </div>
  <BestTimes />
</section>

<style>
  section {
    flex: 1 0 auto;
  }
  h2 {
    color: var(--bad);
    font-size: 1.6rem;
  }
  .won {
    color: var(--good);
  }
</style>

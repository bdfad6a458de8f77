<!-- @component The end of a game. It takes the keypad's place, so the finished grid stays in view. -->
<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import { clock } from '../common/words';
  import BestTimes from './BestTimes.svelte';
  import type { Table } from './table.svelte';

  const { table, onagain }: { table: Table; onagain: () => void } = $props();
  const isWon = $derived(table.view.status === 'won');
  const remark = $derived(table.isBestTime ? ', a new best time' : table.view.is_helped ? ', with help' : '');
  const id = $props.id();
</script>

<section class={['card stack screen-only', { won: isWon }]} aria-labelledby={id}>
  <span class="medal"><Icon name={isWon ? 'done' : 'close'} /></span>
  <div>
    <h2 {id}>{isWon ? 'Solved' : 'Contest lost'}</h2>
    <p id="{id}-result">{isWon ? `In ${clock(table.view.milliseconds)}${remark}.` : 'That digit is wrong.'}</p>
  </div>
  <button
    class="button primary"
    aria-describedby="{id} {id}-result"
    onclick={onagain}
    {@attach (button) => button.focus()}
  >
    Play another
  </button>
  <BestTimes />
</section>

<style>
  section {
    flex: 1;
    overflow-y: auto;
    gap: 8px;
    justify-content: safe center;
    padding-block: 10px;
    text-align: center;
  }
  h2 {
    color: var(--bad);
    font-size: 1.6rem;
  }
  button {
    flex: none;
    align-self: center;
    margin-bottom: 6px;
    padding: 0 32px;
  }
  .medal {
    --icon: 48px;
    display: none;
    align-self: center;
    padding: 20px;
    border-radius: 50%;
    background: var(--bad-soft);
    color: var(--bad);
    animation: pop 0.4s ease-out;
  }
  .won :is(h2, .medal) {
    color: var(--good);
  }
  .won .medal {
    background: var(--good-soft);
  }
  @container (height > 480px) {
    section {
      gap: 16px;
    }
    .medal {
      display: flex;
    }
    h2 {
      font-size: 2.2rem;
    }
    button {
      margin-bottom: 24px;
    }
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
    70% {
      scale: 1.1;
    }
  }
</style>

<!-- @component The end of a game. It takes the keypad's place, so the finished grid stays in view. -->
<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import { clock } from '../common/words';
  import BestTimes from './BestTimes.svelte';
  import type { PlayState } from './play-state.svelte';

  const { playState, onagain, onretry }: { playState: PlayState; onagain: () => void; onretry: () => void } = $props();
  const isWon = $derived(playState.view.status === 'won');
  const remark = $derived(playState.isBestTime ? ', a new best time.' : '.');
  const id = $props.id();
</script>

<!-- The card takes the focus, not its button, so that a key pressed once too often doesn't start another game. -->
<section
  class={['card screen-only', { won: isWon }]}
  tabindex="-1"
  aria-labelledby={id}
  aria-describedby="{id}-result {id}-unranked"
  {@attach (card) => card.focus({ preventScroll: true })}
>
  <span class="medal"><Icon name={isWon ? 'done' : 'close'} /></span>
  <div>
    <h2 {id}>{isWon ? 'Solved' : 'Contest lost'}</h2>
    <p id="{id}-result">{isWon ? `In ${clock(playState.view.milliseconds)}${remark}` : 'That digit is wrong.'}</p>
  </div>
  <button class="button primary" onclick={onagain}>Play another</button>
  {#if isWon && playState.view.unranked}<p id="{id}-unranked" class="unranked muted">{playState.view.unranked}</p>{/if}
  {#if isWon}
    <div class="times"><BestTimes current={playState.view.level} /></div>
  {:else}
    <button class="button retry" onclick={onretry}>Try this puzzle again</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr auto;
    gap: var(--gap) 8px;
    align-content: space-evenly;
    align-items: center;
    padding: 8px min(16px, 3.2cqw);
  }
  h2 {
    color: var(--bad);
    font-size: min(1.4rem, 7cqw);
  }
  p,
  button {
    font-size: min(0.875rem, 5cqw);
    line-height: 1.25;
  }
  button {
    padding-inline: min(24px, 3.2cqw);
  }
  .unranked {
    font-size: min(0.875rem, 4.2cqw, 4cqh);
  }
  .unranked,
  .retry,
  .times {
    grid-column: 1 / -1;
  }
  .medal {
    --icon: 48px;
    display: none;
    justify-self: center;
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
  @container stage ((height > 36rem) and (aspect-ratio > 3/2)) or ((height > 44rem) and (aspect-ratio < 0.52)) {
    section {
      grid-template-columns: 1fr;
      gap: 20px;
      align-content: center;
      text-align: center;
    }
    h2 {
      font-size: 2.2rem;
    }
    p,
    button {
      font-size: 1rem;
    }
    button {
      justify-self: center;
    }
  }
  @container stage (height > 36rem) and (aspect-ratio > 3/2) {
    .medal {
      display: flex;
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

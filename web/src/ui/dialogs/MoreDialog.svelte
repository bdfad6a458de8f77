<script lang="ts">
  import { LEVELS, type Level, type Move } from '../../engine';
  import Dialog from '../common/Dialog.svelte';
  import { LEVEL_WORDS } from '../common/words';
  import BestTimes from '../play/BestTimes.svelte';
  import type { PlayState } from '../play/play-state.svelte';
  import Export from './Export.svelte';

  const { playState, onclose }: { playState: PlayState; onclose: () => void } = $props();
  let level = $state<Level>('medium');

  const isOn = $derived(playState.view.status === 'playing');
  const hasAids = $derived(playState.view.has_aids);
  const playing = (move: Move, done: string) => () => playState.play(move, done);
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
    {@render action('One single', () => playState.solve('one-single'), hasAids)}
    {@render action('All singles', () => playState.solve('all-singles'), hasAids)}
    {@render action('All steps up to', () => playState.solve({ level }), hasAids)}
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
    {@render action('Go back to my first mistake', playState.backToFirstMistake, hasAids)}
  </div>
  <Export {playState} />
  <BestTimes />
</Dialog>

<style>
  .pairs > :nth-child(5) {
    grid-column: 1 / -1;
  }
</style>

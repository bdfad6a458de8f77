<script lang="ts">
  import IconButton from '../common/IconButton.svelte';
  import { clock, puzzleName } from '../common/words';
  import { preferences } from '../preferences.svelte';
  import type { PlayState } from './play-state.svelte';

  const { playState, onnew }: { playState: PlayState; onnew: () => void } = $props();
  const { level, title, settings, status, checking, milliseconds } = $derived(playState.view);
</script>

<div class="status">
  <div class="grow">
    <h1 class={{ contest: settings.is_contest }}>{puzzleName(level, title, settings.is_contest)}</h1>
    <p class="muted screen-only">{settings.is_contest ? 'A wrong digit ends it' : checking}</p>
  </div>
  {#if preferences.showsClock}<span role="timer" aria-label="Time played">{clock(milliseconds)}</span>{/if}
  <IconButton icon="pause" label="Pause" disabled={status !== 'playing'} onclick={playState.togglePause} />
  <button class="button" aria-label="New game" onclick={onnew}>New</button>
</div>

<style>
  .status {
    display: flex;
    align-items: center;
    font-size: min(1rem, 5.5cqw);
  }
  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h1 {
    font-size: min(1.2rem, 7cqw);
  }
  .contest {
    font-size: min(1.2rem, 4.5cqw);
  }
  p {
    font-size: min(0.75rem, 4.4cqw);
    line-height: 1.3;
  }
  button {
    min-height: 40px;
    padding-inline: min(16px, 3.5cqw);
  }
  span {
    margin: 0 -4px 0 8px;
    font-variant-numeric: tabular-nums;
    font-weight: 560;
  }
</style>

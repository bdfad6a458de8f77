<script lang="ts">
  import { COLORS } from '../../engine';
  import Icon from '../common/Icon.svelte';
  import { capitalised } from '../common/words';
  import type { PlayState } from './play-state.svelte';

  const { playState }: { playState: PlayState } = $props();
</script>

<div role="group" aria-label="Colours">
  {#each COLORS as color (color)}
    <button
      class="pen"
      style:background="var(--{color})"
      style:color="var(--{color}-ink)"
      aria-label={capitalised(color)}
      aria-pressed={playState.color === color}
      onclick={() => (playState.color = color)}
    >
      {#if playState.color === color}<Icon name="done" />{/if}
    </button>
  {/each}
  <button class="button" onclick={() => playState.paint(null)}>Fill cell</button>
</div>

<style>
  div {
    display: flex;
    gap: min(6px, 1.2cqw);
    flex: none;
  }
  .button {
    padding-inline: 10px;
    font-size: min(0.875rem, 5.5cqw);
    white-space: nowrap;
  }
  .pen {
    display: grid;
    flex: 1;
    place-content: center;
    border: 1px solid;
    min-width: 0;
    border-radius: 10px;
  }
</style>

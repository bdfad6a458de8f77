<script lang="ts">
  import Icon, { type IconName } from '../common/Icon.svelte';
  import type { PlayState } from './play-state.svelte';

  const { playState, onmore }: { playState: PlayState; onmore: () => void } = $props();
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, isOn: boolean)}
  <!-- With `aria-disabled`, Undo keeps the focus when it reaches the first move. -->
  <button class="button {icon}" aria-disabled={!isOn} onclick={isOn ? onclick : undefined}>
    <Icon name={icon} />{label}
  </button>
{/snippet}

<div>
  {@render tool('undo', 'Undo', playState.undo, playState.view.can_undo)}
  {@render tool('redo', 'Redo', playState.redo, playState.view.can_redo)}
  {@render tool('hint', playState.isThinking ? 'Thinking' : 'Hint', playState.advanceHint, playState.view.has_aids)}
  {@render tool('more', 'More', onmore, true)}
</div>

<style>
  div {
    --icon: 20px;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: min(var(--gap), 8px);
  }
  button {
    flex-direction: column;
    gap: 0;
    min-height: clamp(44px, 7.4cqh, 52px);
    padding: 2px 0;
    font-size: min(0.75rem, 5cqw);
  }
  .hint {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>

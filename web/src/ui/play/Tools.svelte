<script lang="ts">
  import Icon, { type IconName } from '../common/Icon.svelte';
  import type { Table } from './table.svelte';

  const { table, onmore }: { table: Table; onmore: () => void } = $props();
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, isOn: boolean)}
  <!-- With `aria-disabled`, Undo keeps the focus when it reaches the first move. -->
  <button class="button {icon}" aria-disabled={!isOn} onclick={isOn ? onclick : undefined}>
    <Icon name={icon} />{label}
  </button>
{/snippet}

<div>
  {@render tool('undo', 'Undo', table.undo, table.view.can_undo)}
  {@render tool('redo', 'Redo', table.redo, table.view.can_redo)}
  {@render tool('hint', table.isThinking ? 'Thinking' : 'Hint', table.advanceHint, table.hasAids)}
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

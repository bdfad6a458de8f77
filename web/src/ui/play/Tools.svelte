<script lang="ts">
  import Icon, { type IconName } from '../common/Icon.svelte';
  import type { Table } from './table.svelte';

  const { table, onmore }: { table: Table; onmore: () => void } = $props();
</script>

{#snippet tool(icon: IconName, label: string, onclick: () => void, isOn: boolean)}
  <button class="button {icon}" disabled={!isOn} {onclick}><Icon name={icon} />{label}</button>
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
    gap: 8px;
  }
  button {
    flex-direction: column;
    gap: 1px;
    height: 52px;
    padding: 0;
    font-size: 0.75rem;
  }
  .hint {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>

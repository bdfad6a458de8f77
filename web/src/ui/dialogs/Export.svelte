<script lang="ts">
  import { exportAs, FORMATS, linkTo, type Format } from '../../engine';
  import { download } from '../common/download';
  import { sentence } from '../common/words';
  import type { Table } from '../play/table.svelte';

  const EXTENSIONS: Partial<Record<Format, string>> = {
    sdk: 'sdk',
    ss: 'ss',
    csv: 'csv',
    json: 'json',
    opensudoku: 'opensudoku',
  };

  const { table }: { table: Table } = $props();
  let part = $state<'givens' | 'position' | 'solution'>('position');
  let format = $state<Format>('line');
  let outcome = $state('');
  let copied = $state('');

  const isSecret = $derived(table.view.settings.is_contest && ['playing', 'paused'].includes(table.view.status));

  async function copy(text: string) {
    copied = text;
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Copied.';
    } catch {
      outcome = 'The clipboard is blocked. Copy the text from the box.';
    }
  }

  function exporting(use: (text: string) => unknown) {
    try {
      if (part === 'solution' && table.view.status !== 'won') table.change((game) => game.noteHelp());
      use(exportAs(table.game.puzzle(part), format));
    } catch (error) {
      outcome = sentence(error);
    }
  }
</script>

<h3 class="eyebrow">Share and export</h3>
<div>
  <button class="button" onclick={() => copy(linkTo(table.game.puzzle('givens')))}>Copy link</button>
  <button class="button" onclick={() => download('ninefold-game.json', table.game.save())}>Download game</button>
  <select aria-label="What to export" bind:value={part}>
    <option value="position">Position</option>
    <option value="givens">Givens</option>
    <option value="solution" disabled={isSecret}>Solution</option>
  </select>
  <select aria-label="Format" bind:value={format}>
    {#each FORMATS as value (value)}<option {value}>as {value}</option>{/each}
  </select>
  <button class="button" onclick={() => exporting(copy)}>Copy text</button>
  <button
    class="button"
    onclick={() => exporting((text) => download(`ninefold-${part}.${EXTENSIONS[format] ?? 'txt'}`, text))}
  >
    Download file
  </button>
</div>
{#if copied}<textarea readonly aria-label="Exported text" rows="3" value={copied}></textarea>{/if}
<p class={outcome ? 'muted' : 'unseen'} role="status">{outcome}</p>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>

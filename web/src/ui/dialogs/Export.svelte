<script lang="ts">
  import { exportAs, linkTo, type Format, type Part } from '../../engine';
  import { download, downloadGame } from '../common/download';
  import { sentence } from '../common/words';
  import type { Table } from '../play/table.svelte';

  const FORMATS: Record<Format, { name: string; extension: string; dropsEntries?: true }> = {
    line: { name: 'One line', extension: 'txt', dropsEntries: true },
    sdm: { name: 'One line, with zeros', extension: 'sdm', dropsEntries: true },
    grid: { name: 'Text grid', extension: 'txt', dropsEntries: true },
    candidates: { name: 'Forum grid', extension: 'txt' },
    sdk: { name: 'SadMan', extension: 'sdk' },
    ss: { name: 'Simple Sudoku', extension: 'ss', dropsEntries: true },
    hodoku: { name: 'HoDoKu', extension: 'txt' },
    opensudoku: { name: 'OpenSudoku', extension: 'opensudoku' },
    sukaku: { name: 'Sukaku', extension: 'txt' },
    csv: { name: 'CSV', extension: 'csv', dropsEntries: true },
    json: { name: 'JSON', extension: 'json' },
  };

  const { table }: { table: Table } = $props();
  let part = $state<Part>('givens');
  let outcome = $state('');
  let copied = $state('');

  const offered = $derived(
    (Object.keys(FORMATS) as Format[]).filter((name) => part !== 'position' || !FORMATS[name].dropsEntries),
  );
  let format = $derived(offered[0] ?? 'json');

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
    [outcome, copied] = ['', ''];
    try {
      use(exportAs(part === 'solution' ? table.reveal(part) : table.game.puzzle(part), format));
    } catch (error) {
      outcome = sentence(error);
    }
  }
</script>

<h3 class="eyebrow">Print, share and export</h3>
<div class="pairs">
  <button class="button wide" disabled={table.view.status === 'paused'} onclick={() => print()}>Print</button>
  <button class="button" onclick={() => copy(linkTo(table.game.puzzle('givens')))}>Copy link</button>
  <button class="button" onclick={() => downloadGame(table.game)}>Download game</button>
  <select aria-label="What to export" bind:value={part}>
    <option value="givens">Givens</option>
    <option value="position">Position</option>
    <option value="solution" disabled={table.isSecret}>Solution</option>
  </select>
  <select aria-label="Format" bind:value={format}>
    {#each offered as value (value)}<option {value}>{FORMATS[value].name}</option>{/each}
  </select>
  <button class="button" onclick={() => exporting(copy)}>Copy text</button>
  <button
    class="button"
    onclick={() => exporting((text) => download(`ninefold-${part}.${FORMATS[format].extension}`, text))}
  >
    Download file
  </button>
</div>
{#if copied}<textarea readonly aria-label="Exported text" rows="3" value={copied}></textarea>{/if}
<p class={outcome ? 'muted' : 'unseen'} role="status">{outcome}</p>

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>

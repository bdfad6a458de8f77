<!-- @component Reports a save that fails, and those that can't be opened. -->
<script lang="ts">
  import { deleteGame, tidy } from '../store';
  import { download, downloadGame } from './common/download';
  import type { Table } from './play/table.svelte';

  const { table }: { table: Table | null } = $props();
  let unreadable = $state.raw(tidy());

  const hide = (id: string) => (unreadable = unreadable.filter((save) => save.id !== id));

  function remove(id: string) {
    if (!confirm('Delete this saved game for good?')) return;
    deleteGame(id);
    hide(id);
  }
</script>

{#if table?.isUnsaved}
  <div class="problem row" role="alert">
    <p>This game could not be saved: the browser’s storage is full or blocked. Download it to keep it.</p>
    <button class="button" onclick={() => downloadGame(table.game)}>Download game</button>
  </div>
{/if}
{#each unreadable as { id, problem, text } (id)}
  <div class="problem row" role="alert">
    <p>A saved game can’t be opened: {problem}. It has been kept.</p>
    <button class="button" onclick={() => download('ninefold-unreadable.json', text)}>Download</button>
    <button class="button" onclick={() => remove(id)}>Delete</button>
    <button class="button" onclick={() => hide(id)}>Not now</button>
  </div>
{/each}

<style>
  div {
    width: min(1096px, 100% - 24px);
    margin: 0 auto 8px;
  }
  p {
    flex: 1 1 260px;
  }
  .button {
    background: var(--surface);
  }
</style>

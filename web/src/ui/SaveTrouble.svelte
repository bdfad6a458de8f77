<!-- @component Reports a save that fails, and those that can't be opened. -->
<script lang="ts">
  import { deleteGame, deleteStaleGames } from '../store';
  import Banner from './Banner.svelte';
  import { download, downloadGame } from './common/download';
  import type { PlayState } from './play/play-state.svelte';

  const { playState }: { playState: PlayState | null } = $props();
  let unreadable = $state.raw(deleteStaleGames());

  const hide = (id: string) => (unreadable = unreadable.filter((save) => save.id !== id));

  function remove(id: string) {
    if (!confirm('Delete this saved game for good?')) return;
    deleteGame(id);
    hide(id);
  }

  function onbeforeunload(event: BeforeUnloadEvent) {
    if (!playState?.isAtRisk) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  }
</script>

<svelte:window {onbeforeunload} />

{#if playState?.isUnsaved}
  <Banner isProblem text="Game could not be saved: storage is full or blocked.">
    <button class="button" aria-label="Download game" onclick={() => downloadGame(playState.game)}>Download</button>
  </Banner>
{/if}
{#each unreadable as { id, problem, text } (id)}
  <Banner isProblem text="A saved game can’t be opened: {problem}. It has been kept.">
    <span class="row">
      <button class="button" onclick={() => download('ninefold-unreadable.json', text)}>Download</button>
      <button class="button" onclick={() => remove(id)}>Delete</button>
      <button class="button" onclick={() => hide(id)}>Not now</button>
    </span>
  </Banner>
{/each}

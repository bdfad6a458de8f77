<script lang="ts">
  import { messageOf } from '../../engine';
  import { backUp, requestPersistence, restore } from '../../store';
  import { download } from '../common/download';
  import { inView } from '../common/scrolling';
  import type { PlayState } from '../play/play-state.svelte';
  import { reloadPreferences } from '../preferences.svelte';
  import Outcome from './Outcome.svelte';

  const { playState }: { playState: PlayState | null } = $props();
  let picker: HTMLInputElement;
  let outcome = $state('');

  async function restoreFrom(file: File) {
    try {
      const { added, isWhole } = await restore(file);
      reloadPreferences();
      const games = `${added} ${added === 1 ? 'game was' : 'games were'} added under New.`;
      outcome = isWhole ? `Restored. ${games}` : `Not all was restored: the storage is full or blocked. ${games}`;
      void requestPersistence();
    } catch (error) {
      outcome = `“${file.name}” can’t be restored: ${messageOf(error)}. Nothing has changed.`;
    }
  }

  function onchange() {
    const file = picker.files?.[0];
    if (file) void restoreFrom(file);
    // So that the same file can be chosen again.
    picker.value = '';
  }
</script>

<h3 class="eyebrow">Backup</h3>
<p class="muted">
  Games, best times and preferences are kept only in this browser, which may erase them. Safari does after a week
  without a visit. A restore adds to what is here, and removes nothing.
</p>
<div class="pairs" {@attach outcome ? inView : null}>
  <button class="button" onclick={() => download('ninefold-backup.json', backUp(playState))}>Back up</button>
  <button class="button" onclick={() => picker.click()}>Restore</button>
</div>
<input bind:this={picker} type="file" hidden {onchange} />
<Outcome text={outcome} />

<style>
  /* The outcome must not cover Restore, which is needed again after a wrong file. */
  div {
    scroll-margin-bottom: 12rem;
  }
</style>

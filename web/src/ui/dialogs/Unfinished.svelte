<!--
@component The unfinished games, to resume or delete. No second tap in one place can delete anything: Keep appears where
the X was, Delete at the row's other end, and a deleted game's row keeps its room so that the next does not slide up.
-->
<script lang="ts">
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { deleteGame, unfinishedGames } from '../../store';
  import IconButton from '../common/IconButton.svelte';
  import GameSummary from './GameSummary.svelte';

  const { current, onresume }: { current: string | undefined; onresume: (id: string) => void } = $props();
  const games = $derived(unfinishedGames().filter(({ id }) => id !== current));
  const deleted = new SvelteSet<string>();
  /** The game whose X has been pressed. */
  let asked = $state('');

  const focus = (element: HTMLElement) => element.focus({ preventScroll: true });

  function remove() {
    deleteGame(asked);
    deleted.add(asked);
  }

  async function keep(row: HTMLElement | null) {
    asked = '';
    await tick();
    row?.querySelector('button')?.focus();
  }
</script>

{#if games.length > 0}
  <h3 class="eyebrow">Unfinished games</h3>
  <ul class="list" aria-label="Unfinished games">
    {#each games as game (game.id)}
      {const { id } = $derived(game)}
      <li>
        <div class="game" style:visibility={asked === id || deleted.has(id) ? 'hidden' : null}>
          <button class="item" onclick={() => onresume(id)}><GameSummary {game} /></button>
          <IconButton icon="close" label="Delete this game" onclick={() => (asked = id)} />
        </div>
        {#if deleted.has(id)}
          <p class="cover muted" tabindex="-1" {@attach focus}>Deleted.</p>
        {:else if asked === id}
          <div class="cover" role="group" aria-label="Delete this game for good?">
            <button class="button delete" onclick={remove}>Delete</button>
            <span class="muted">for good?</span>
            <button class="button" onclick={(event) => keep(event.currentTarget.closest('li'))} {@attach focus}>
              Keep
            </button>
          </div>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    margin: -6px -12px;
  }
  li {
    position: relative;
  }
  .game,
  .cover {
    display: flex;
    align-items: center;
  }
  .cover {
    position: absolute;
    inset: 0 0 0 12px;
    gap: 8px;
    outline: none;
  }
  .cover span {
    flex: 1;
    min-width: 0;
  }
  .delete {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>

<script lang="ts">
  import { deleteGame, unfinishedGames } from '../../store';
  import IconButton from '../common/IconButton.svelte';
  import { clock, puzzleName } from '../common/words';

  const { current, onresume }: { current: string | undefined; onresume: (id: string) => void } = $props();
  let games = $derived(unfinishedGames().filter(({ id }) => id !== current));
  let doomed = $state('');

  const day = (time: number) => new Date(time).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });

  function remove() {
    deleteGame(doomed);
    games = games.filter(({ id }) => id !== doomed);
  }
</script>

{#if games.length > 0}
  <h3 class="eyebrow">Unfinished games</h3>
  <ul class="list" aria-label="Unfinished games">
    {#each games as { id, view, playedAt } (id)}
      <li>
        <button class="item" onclick={() => onresume(id)}>
          <span class="thumbnail">
            {#each view.cells as cell (cell)}<i class={{ given: cell.is_given, filled: cell.digit }}></i>{/each}
          </span>
          <span class="grow">
            <b>{puzzleName(view.level, view.title, view.settings.is_contest)}</b><br />
            <span class="muted">
              {view.cells.filter(({ digit }) => !digit).length} cells to go · {clock(view.milliseconds)} · {day(
                playedAt,
              )}
            </span>
          </span>
        </button>
        {#if doomed === id}
          <button class="button" onclick={remove} {@attach (button) => button.focus()}>Delete</button>
        {:else}
          <IconButton icon="close" label="Delete this game" onclick={() => (doomed = id)} />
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
    display: flex;
    align-items: center;
  }
  .thumbnail {
    display: grid;
    grid-template: repeat(9, 4px) / repeat(9, 4px);
    gap: 1px;
  }
  i {
    background: var(--sunken);
  }
  .filled {
    background: var(--accent);
  }
  .given {
    background: var(--frame);
  }
</style>

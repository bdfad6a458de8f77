<!-- @component What tells one saved game from another, for a row of a list. -->
<script lang="ts">
  import type { SavedGame } from '../../store';
  import { clock, puzzleName } from '../common/words';

  const { game }: { game: SavedGame } = $props();
  const { view, playedAt } = $derived(game);
  const blanks = $derived(view.cells.filter(({ digit }) => !digit).length);
  const day = $derived(new Date(playedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' }));
</script>

<span class="thumbnail">
  {#each view.cells as cell (cell)}<i class={{ given: cell.is_given, filled: cell.digit }}></i>{/each}
</span>
<span class="grow">
  <b>{puzzleName(view.level, view.title, view.settings.is_contest)}</b><br />
  <span class="muted">{blanks} {blanks === 1 ? 'cell' : 'cells'} to go · {clock(view.milliseconds)} · {day}</span>
</span>

<style>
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

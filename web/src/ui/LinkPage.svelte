<!--
@component Opens a link to a puzzle. It stands in the board's place until that is done, so that no other game passes
for the link's.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import { examine, Game, read, type Examination } from '../engine';
  import { unfinishedGames, type SavedGame } from '../store';
  import Progress from './common/Progress.svelte';
  import { Task } from './common/task.svelte';
  import GameSummary from './dialogs/GameSummary.svelte';
  import type { PlayState } from './play/play-state.svelte';
  import { newSettings } from './preferences.svelte';

  interface Props {
    /** What the link carries. */
    text: string;
    playState: PlayState | null;
    onstart: (source: string) => void;
    onresume: (id: string) => void;
    /** Gets a puzzle that has no solution, or several. */
    onbroken: (examination: Examination) => void;
  }

  const { text, playState, onstart, onresume, onbroken }: Props = $props();
  const task = new Task();
  let offer = $state.raw<{ source: string; begun: SavedGame[] }>();

  /** The unfinished games of a puzzle. This window's comes from its state, since it may not have been saved. */
  function gamesOf(source: string): SavedGame[] {
    const games = unfinishedGames().filter(({ id }) => id !== playState?.id);
    if (playState)
      games.unshift({ id: playState.id, game: playState.game, view: playState.view, playedAt: Date.now() });
    const linked = Game.start(source, newSettings());
    return games.filter(({ game, view }) => !view.is_over && game.hasSamePuzzle(linked));
  }

  function open(found: Examination) {
    if (found.flaw) return onbroken(found);
    const { source } = found.puzzle;
    const games = gamesOf(source);
    const begun = games.filter(({ view }) => view.is_begun);
    // The offer is also what stays in sight if the player declines to leave a game that could not be saved.
    offer = { source, begun };
    if (begun.length > 0) return;
    if (games[0]) onresume(games[0].id);
    else onstart(source);
  }

  onMount(() => {
    void task.run(
      read(text).then(({ puzzles }) => examine(puzzles[0])),
      open,
    );
    return () => task.drop();
  });
</script>

<div class="stack">
  {#if task.problem}
    <h1>This link can’t be opened</h1>
    <p class="problem" role="alert">
      It holds no whole puzzle, and may have been cut short on its way. Copy all of it, or ask for it again.
    </p>
    <p class="muted">{task.problem}</p>
    <a class="button" href="#play">Play something else</a>
  {:else if offer}
    {const { source, begun } = $derived(offer)}
    <h1>{begun.length > 0 ? 'You have begun this puzzle' : 'A link to a puzzle'}</h1>
    {#each begun as game (game.id)}
      <button class="item card" onclick={() => onresume(game.id)}>
        <GameSummary {game} /><span class="button primary">Continue</span>
      </button>
    {/each}
    <button class="button" onclick={() => onstart(source)}>Start afresh</button>
  {:else}
    <Progress {task} doing="Opening the link" />
  {/if}
</div>

<style>
  div {
    width: min(520px, 100%);
    margin: 0 auto;
    padding: 5dvh 16px 24px;
    overflow-wrap: anywhere;
  }
  .item {
    flex-wrap: wrap;
    padding: 12px;
  }
  .primary {
    width: 100%;
  }
</style>

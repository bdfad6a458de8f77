<script lang="ts">
  import { examine, freshPuzzle, LEVELS, type Examination, type PuzzleView, type Settings } from '../../engine';
  import { bestTimes } from '../../store';
  import Board from '../board/Board.svelte';
  import { examinedCells } from '../board/cells';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Progress from '../common/Progress.svelte';
  import Switch from '../common/Switch.svelte';
  import { Task } from '../common/task.svelte';
  import { clock, LEVEL_WORDS } from '../common/words';
  import { newSettings } from '../preferences.svelte';
  import { draft } from '../source/draft.svelte';
  import { sourceOf, type Dropped } from '../source/files';
  import Source, { SOURCES } from '../source/Source.svelte';
  import Verdict from '../source/Verdict.svelte';
  import Unfinished from './Unfinished.svelte';

  interface Props {
    /** The game in play. */
    current: string | undefined;
    /** A file or a folder to open at once. */
    dropped: Dropped | undefined;
    onstart: (source: string, settings: Settings) => void;
    onresume: (id: string) => void;
    onclose: () => void;
  }

  const { current, dropped, onstart, onresume, onclose }: Props = $props();
  const [times, task] = [bestTimes(), new Task()];
  let kind = $derived<'level' | keyof typeof SOURCES>(dropped ? sourceOf(dropped) : 'level');
  let isContest = $state(false);
  let broken = $state.raw<Examination | null>(null);

  $effect(() => () => task.drop());
  $effect(() => {
    if (dropped) broken = null;
  });

  const start = (source: string) => onstart(source, newSettings(isContest));
  const check = (puzzle: PuzzleView) =>
    task.run(examine(puzzle), (found) => (found.flaw ? (broken = found) : start(puzzle.source)));

  function change() {
    if (broken) [kind, broken] = [draft.revise(broken), null];
  }
</script>

<Dialog title="New game" {onclose}>
  {#if broken?.flaw}
    <div class="preview">
      <Board label="Broken puzzle" cells={examinedCells(broken)} isNumbered />
    </div>
    <Verdict flaw={broken.flaw} onrepair={check} onchange={change} />
  {/if}
  <!-- Hidden, not removed, so that what was typed is still there. -->
  <div class="stack" style:display={broken && 'none'}>
    <Choice
      label="Puzzle from"
      options={{ level: 'Level', ...SOURCES }}
      value={kind}
      onchange={(chosen) => {
        kind = chosen;
        task.drop();
      }}
    />
    {#if kind === 'level'}
      <div class="pairs">
        {#each LEVELS as level, rank (level)}
          {const time = $derived(times[level])}
          <button class="button" onclick={() => task.run(freshPuzzle(level), start)}>
            <span class="name">
              {LEVEL_WORDS[level].name}<span class="pips">
                {#each LEVELS.keys() as pip (pip)}<i class={{ on: pip <= rank }}></i>{/each}
              </span>
            </span>
            <small class="muted">
              {time === undefined ? LEVEL_WORDS[level].needs : `Best ${clock(time)}`}
            </small>
          </button>
        {/each}
      </div>
    {:else}
      {#key dropped}<Source {kind} {dropped} verb="Play" onpuzzle={check} />{/key}
    {/if}
    <Progress {task} doing="Preparing the game" />
    <Switch
      label="Contest"
      detail="No aids, and a wrong digit ends it"
      checked={isContest}
      onchange={(checked) => (isContest = checked)}
    />
    {#if kind === 'level'}<Unfinished {current} {onresume} />{/if}
  </div>
</Dialog>

<style>
  .pairs button {
    flex-direction: column;
    gap: 0;
    align-items: stretch;
    justify-content: start;
    padding: 12px;
    text-align: left;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    column-gap: 4px;
    align-items: center;
    justify-content: space-between;
    font-weight: 650;
  }
  small {
    font-size: 0.8125rem;
    font-weight: 400;
  }
  .pips {
    display: flex;
    gap: 2px;
  }
  i {
    width: 4px;
    height: 12px;
    border-radius: 2px;
    background: var(--frame);
    opacity: 0.2;
  }
  .on {
    background: var(--accent);
    opacity: 1;
  }
  .preview {
    width: min(100%, 300px, 40dvh);
    margin: 8px auto 0;
  }
</style>

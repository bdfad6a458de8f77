<script lang="ts">
  import { examine, gameFrom, LEVELS, newGame, type Examination, type Game, type Puzzle } from '../../engine';
  import { bestTimes } from '../../store';
  import Board from '../board/Board.svelte';
  import { examinedCells } from '../board/cells';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Switch from '../common/Switch.svelte';
  import { Task } from '../common/task.svelte';
  import { clock, LEVEL_WORDS } from '../common/words';
  import { newSettings } from '../preferences.svelte';
  import Source, { SOURCES } from '../source/Source.svelte';
  import Verdict from '../source/Verdict.svelte';
  import Unfinished from './Unfinished.svelte';

  interface Props {
    /** The game on the table. */
    current: string | undefined;
    onstart: (game: Game) => void;
    onresume: (id: string) => void;
    onclose: () => void;
  }

  const { current, onstart, onresume, onclose }: Props = $props();
  const [times, task] = [bestTimes(), new Task()];
  let source = $state<'level' | keyof typeof SOURCES>('level');
  let isContest = $state(false);
  let broken = $state.raw<Examination | null>(null);

  $effect(() => () => task.drop());

  function start(puzzle: Puzzle) {
    void task.run(examine(puzzle), (found) => {
      if (found.level) void task.run(gameFrom(puzzle, newSettings(isContest)), onstart);
      else broken = found;
    });
  }
</script>

<Dialog title="New game" {onclose}>
  {#if broken}
    <div class="preview">
      <Board label="Broken puzzle" cells={examinedCells(broken)} />
    </div>
    <Verdict examination={broken} onrepair={start} />
    <button class="button" onclick={() => (broken = null)}>Change it myself</button>
  {/if}
  <!-- Hidden, not removed, so that what was typed is still there. -->
  <div class="stack" style:display={broken && 'none'}>
    <Choice
      label="Puzzle from"
      options={{ level: 'Level', ...SOURCES }}
      value={source}
      onchange={(chosen) => {
        source = chosen;
        task.drop();
      }}
    />
    {#if source === 'level'}
      <div class="levels">
        {#each LEVELS as level, rank (level)}
          {const time = $derived(times[level])}
          <button class="button" onclick={() => task.run(newGame(level, newSettings(isContest)), onstart)}>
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
      <Source kind={source} verb="Play" onpuzzle={start} />
    {/if}
    <Switch
      label="Contest"
      detail="No aids, and a wrong digit ends it"
      checked={isContest}
      onchange={(checked) => (isContest = checked)}
    />
    {#if source === 'level'}<Unfinished {current} {onresume} />{/if}
  </div>
  {#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
</Dialog>

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  .levels button {
    flex-direction: column;
    gap: 0;
    align-items: stretch;
    padding: 12px;
    text-align: left;
  }
  .name {
    display: flex;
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
    width: min(100%, 320px);
    margin: auto;
  }
</style>

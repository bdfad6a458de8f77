<script lang="ts">
  import { onMount } from 'svelte';
  import { examine, type PuzzleView } from '../../engine';
  import Choice from '../common/Choice.svelte';
  import Progress from '../common/Progress.svelte';
  import { Task } from '../common/task.svelte';
  import { draft } from '../source/draft.svelte';
  import { sourceOf, type Dropped } from '../source/files';
  import Source, { SOURCES } from '../source/Source.svelte';
  import { solveState } from './solve-state.svelte';
  import Walkthrough from './Walkthrough.svelte';

  interface Props {
    /** Gives the puzzle of the game in play, if it may be explained. */
    current: (() => PuzzleView) | undefined;
    /** A file or a folder to open at once. */
    dropped: Dropped | undefined;
    onplay: (puzzle: PuzzleView) => void;
  }

  const { current, dropped, onplay }: Props = $props();
  const task = new Task();
  let kind = $derived<keyof typeof SOURCES>(dropped ? sourceOf(dropped) : 'paste');

  const { examination } = $derived(solveState);
  const open = (puzzle: Pick<PuzzleView, 'source'>, index = 0) =>
    task.run(examine(puzzle), (found) => solveState.open(found, index));

  function change() {
    if (examination) kind = draft.revise(examination);
    solveState.open(null);
  }

  onMount(() => {
    const interrupted = solveState.interrupted();
    if (interrupted) void open(interrupted, interrupted.index);
  });
</script>

{#if examination}
  {#key examination}<Walkthrough {examination} {onplay} onrepair={open} onchange={change} />{/key}
{/if}
<div class="stack" style:display={examination && 'none'}>
  <h1>Solve a puzzle</h1>
  <p>See whether it has one solution, how hard it is, and every step of the reasoning.</p>
  <Choice label="Puzzle from" options={SOURCES} value={kind} onchange={(chosen) => (kind = chosen)} />
  <Source {kind} {dropped} verb="Solve" onpuzzle={open} />
  {#if current}<button class="button" onclick={() => open(current())}>Explain the puzzle I am playing</button>{/if}
  <Progress {task} doing="Checking the puzzle" />
</div>

<style>
  div {
    max-width: 600px;
    margin: auto;
    padding: 5dvh 16px 24px;
  }
  p {
    margin-bottom: 8px;
    color: var(--muted);
  }
</style>

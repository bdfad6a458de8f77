<script lang="ts">
  import { examine, type Examination, type Puzzle } from '../../engine';
  import Choice from '../common/Choice.svelte';
  import Progress from '../common/Progress.svelte';
  import { Task } from '../common/task.svelte';
  import Source, { SOURCES } from '../source/Source.svelte';
  import Walkthrough from './Walkthrough.svelte';

  interface Props {
    /** The puzzle in hand. It outlives the page. */
    examination: Examination | null;
    /** Gives the puzzle of the game on the table, if it may be explained. */
    current: (() => Puzzle) | undefined;
    /** A file to read at once. */
    dropped: File | undefined;
    onplay: (puzzle: Puzzle) => void;
  }

  let { examination = $bindable(), current, dropped, onplay }: Props = $props();
  const task = new Task();
  let kind = $derived<keyof typeof SOURCES>(dropped ? 'file' : 'paste');

  const open = (puzzle: Puzzle) => task.run(examine(puzzle), (found) => (examination = found));
</script>

{#if examination}
  {#key examination}<Walkthrough {examination} {onplay} onrepair={open} onleave={() => (examination = null)} />{/key}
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

<!-- @component A puzzle's verdict, and its explanation one step at a time. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { explain, type Examination, type PuzzleView } from '../../engine';
  import Board from '../board/Board.svelte';
  import { cellsOf, examinedCells } from '../board/cells';
  import Argument from '../common/Argument.svelte';
  import IconButton from '../common/IconButton.svelte';
  import { isForPage } from '../common/keys';
  import LessonLink from '../common/LessonLink.svelte';
  import Progress from '../common/Progress.svelte';
  import { inView } from '../common/scrolling';
  import Stage from '../common/Stage.svelte';
  import { Task } from '../common/task.svelte';
  import { puzzleName } from '../common/words';
  import Verdict from '../source/Verdict.svelte';
  import { solveState } from './solve-state.svelte';

  interface Props {
    examination: Examination;
    onplay: (puzzle: PuzzleView) => void;
    onrepair: (puzzle: PuzzleView) => void;
    onchange: () => void;
  }

  const { examination, onplay, onrepair, onchange }: Props = $props();
  const { puzzle, level, flaw } = $derived(examination);
  const task = new Task();

  const { explanation, index } = $derived(solveState);
  const steps = $derived(explanation?.steps ?? []);
  const shown = $derived(steps[index]);
  const cells = $derived(
    explanation
      ? cellsOf(shown?.values ?? explanation.solution, shown?.notes, puzzle.givens)
      : examinedCells(examination),
  );
  /** Each technique, with the place of its first use. */
  const firsts = $derived(
    [...steps.entries()].filter(
      ([at, { step }]) => steps.findIndex((other) => other.step.technique === step.technique) === at,
    ),
  );

  onMount(() => {
    if (level && !explanation) void task.run(explain(puzzle), (found) => (solveState.explanation = found));
    return () => task.drop();
  });

  const go = (stride: number) => (solveState.index = index + stride);

  function onkeydown(event: KeyboardEvent) {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (stride && explanation && isForPage(event) && !event.defaultPrevented && !event.altKey) go(stride);
  }
</script>

<svelte:window {onkeydown} />

<Stage>
  {#snippet top()}
    <div class="row">
      <div class="title">
        <h1>{puzzleName(level, puzzle.title)}</h1>
        {#if level}<p class="muted">One solution</p>{/if}
      </div>
      {#if level}<button class="button" onclick={() => onplay(puzzle)}>Play it</button>{/if}
      <button class="button" onclick={() => solveState.open(null)}>Another</button>
    </div>
  {/snippet}
  {#snippet grid()}
    <Board label="Puzzle" {cells} step={shown?.step} isNumbered />
  {/snippet}

  {#if flaw}
    <Verdict {flaw} {onrepair} {onchange} />
  {:else if explanation}
    <section class="card stack" aria-label="Explanation" aria-live="polite">
      {#key index}<div {@attach inView}>
          <p class="eyebrow">{shown ? `Step ${index + 1} of ${steps.length}` : `After ${steps.length} steps`}</p>
          <h2>
            {#if shown}<LessonLink step={shown.step} />{:else}The solution{/if}
          </h2>
        </div>{/key}
      {#if shown}<Argument step={shown.step} />{/if}
    </section>
    <h2 class="eyebrow screen-only">Jump to</h2>
    <div class="row">
      {#each firsts as [at, { step }] (at)}<button class="tag" onclick={() => (solveState.index = at)}>
          {step.name}
        </button>{/each}
      <button class="tag" onclick={() => (solveState.index = steps.length)}>Solution</button>
    </div>
  {:else}
    <Progress {task} doing="Working out the steps" />
  {/if}

  {#snippet controls()}
    {#if explanation}
      <div class="row">
        <IconButton icon="back" label="Previous step" disabled={index === 0} onclick={() => go(-1)} />
        <input
          class="grow"
          type="range"
          aria-label="Step"
          min="0"
          max={steps.length}
          aria-valuetext={shown ? `Step ${index + 1}` : 'Solution'}
          bind:value={solveState.index}
        />
        <IconButton icon="forward" label="Next step" disabled={!shown} onclick={() => go(1)} />
      </div>
    {/if}
  {/snippet}
</Stage>

<style>
  .title {
    flex: 1 1 90px;
    min-width: 0;
  }
  .button {
    padding-inline: 12px;
    font-size: min(1rem, 5cqw);
  }
  h1 {
    font-size: 1.2rem;
    overflow-wrap: anywhere;
  }
  input {
    height: var(--touch);
  }
  section {
    flex: none;
    min-height: 170px;
  }
  .tag {
    min-height: 36px;
    padding: 0 14px;
    border-radius: 18px;
  }
  /* A long title must not take the board's room. */
  @media screen {
    h1 {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
  }
</style>

<!-- @component A technique's lesson: a worked example, and positions in which to find it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { cellAt, example, practice, type Digit, type Exercise, type Lesson, type Puzzle } from '../../engine';
  import Board from '../board/Board.svelte';
  import { cellsOf, EMPTY_GRID } from '../board/cells';
  import Argument from '../common/Argument.svelte';
  import Choice from '../common/Choice.svelte';
  import Icon from '../common/Icon.svelte';
  import Keypad from '../common/Keypad.svelte';
  import { digitOf, isForPage } from '../common/keys';
  import Stage from '../common/Stage.svelte';
  import { Task } from '../common/task.svelte';
  import { LEVEL_WORDS } from '../common/words';

  const { lesson, next, onplay }: { lesson: Lesson; next: Lesson | undefined; onplay: (puzzle: Puzzle) => void } =
    $props();
  const task = new Task();
  let tab = $state<'lesson' | 'practice'>('lesson');
  let exercise = $state.raw<Exercise>();
  let isShown = $state(true);
  let cursor = $state(0);
  let highlight = $state<Digit | null>(null);
  let reply = $state('');

  const cells = $derived(
    exercise ? cellsOf(exercise.values, exercise.notes, exercise.puzzle.givens) : cellsOf(EMPTY_GRID),
  );

  function load(chosen: typeof tab) {
    [tab, exercise, isShown, highlight, reply] = [chosen, undefined, chosen === 'lesson', null, ''];
    void task.run((chosen === 'lesson' ? example : practice)(lesson.technique), (found) => (exercise = found));
  }

  function answer(digit: Digit) {
    if (!exercise || isShown) return;
    highlight = digit;
    if (cells[cursor]?.digit) return;
    const step = exercise.answers.find(({ placements, eliminations }) =>
      [...placements, ...eliminations].some((found) => found.cell === cellAt(cursor) && found.digit === digit),
    );
    isShown = step !== undefined;
    reply = step ? 'You found it.' : `Not that one. ${exercise.step.nudge}`;
    if (step) exercise = { ...exercise, step };
  }

  function onkeydown(event: KeyboardEvent) {
    const digit = digitOf(event);
    if (digit && isForPage(event) && !event.ctrlKey && !event.metaKey) answer(digit);
  }

  onMount(() => load('lesson'));
</script>

<svelte:window {onkeydown} />

<Stage>
  {#snippet top()}
    <div class="row">
      <a class="button quiet" href="#learn" aria-label="All lessons"><Icon name="back" /></a>
      <h1 class="grow">{lesson.title}</h1>
      <span class="tag">{LEVEL_WORDS[lesson.level].name}</span>
    </div>
  {/snippet}
  {#snippet grid()}
    <Board
      label="Example"
      {cells}
      bind:cursor
      isEditable={!isShown}
      highlight={isShown ? null : highlight}
      step={isShown ? exercise?.step : undefined}
      onpick={(index) => (highlight = cells[index]?.digit ?? highlight)}
    />
  {/snippet}

  <Choice label="Lesson or practice" options={{ lesson: 'Lesson', practice: 'Practice' }} value={tab} onchange={load} />
  {#if tab === 'lesson'}
    <div>
      <h2 class="eyebrow">Look for</h2>
      <p>{lesson.look_for}</p>
    </div>
    <div>
      <h2 class="eyebrow">Why it works</h2>
      <p>{lesson.why}</p>
    </div>
  {/if}
  <section class="card stack" aria-label="This position" aria-live="polite">
    {#if reply}<p><b>{reply}</b></p>{/if}
    {#if !exercise}
      <p class="muted">{task.problem || 'Finding a position…'}</p>
    {:else if isShown}
      <Argument step={exercise.step} />
    {:else}
      <p>
        Find the pattern. Then choose a cell, and the digit that it {exercise.step.placements.length > 0
          ? 'places'
          : 'removes'} there.
      </p>
    {/if}
  </section>
  {#if !isShown}<Keypad isCompact ondigit={answer} onerase={() => (highlight = null)} />{/if}
  <div class="row">
    {#if !isShown}<button class="button" disabled={!exercise} onclick={() => ([isShown, reply] = [true, ''])}>
        Show me
      </button>{/if}
    {#if tab === 'practice'}<button class="button" onclick={() => load('practice')}>Another</button>{/if}
    <button class="button" disabled={!exercise} onclick={() => exercise && onplay(exercise.puzzle)}>
      Play from here
    </button>
    {#if next && tab === 'lesson'}<a class="button" href="#learn/{next.technique}">Next lesson</a>{/if}
  </div>
</Stage>

<style>
  h1 {
    font-size: 1.3rem;
  }
  p {
    font-size: 0.9375rem;
  }
  .quiet {
    margin: 0 -8px;
  }
</style>

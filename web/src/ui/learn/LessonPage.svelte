<!-- @component A technique's lesson: a worked example, and positions in which to find it. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import {
    cellAt,
    example,
    type Digit,
    type Effect,
    type Exercise,
    type LessonView,
    type PuzzleView,
  } from '../../engine';
  import Board from '../board/Board.svelte';
  import { cellsOf, EMPTY_GRID } from '../board/cells';
  import Argument from '../common/Argument.svelte';
  import Choice from '../common/Choice.svelte';
  import Icon from '../common/Icon.svelte';
  import Keypad from '../common/Keypad.svelte';
  import { digitOf, isForPage } from '../common/keys';
  import Progress from '../common/Progress.svelte';
  import { inView } from '../common/scrolling';
  import Stage from '../common/Stage.svelte';
  import TapGuard from '../common/TapGuard.svelte';
  import { Task } from '../common/task.svelte';
  import { LEVEL_WORDS } from '../common/words';
  import { Practice } from './practice.svelte';

  const TABS = { lesson: 'Lesson', practice: 'Practice' };
  const EFFECTS: Record<Effect, string> = { place: 'Place', remove: 'Remove' };

  const {
    lesson,
    next,
    onplay,
  }: { lesson: LessonView; next: LessonView | undefined; onplay: (puzzle: PuzzleView) => void } = $props();
  const [loading, practice] = [new Task(), new Practice(untrack(() => lesson.technique))];
  let tab = $state<keyof typeof TABS>('lesson');
  let worked = $state.raw<Exercise>();
  let board = $state<Board>();
  let cursor = $state(0);
  let highlight = $state<Digit | null>(null);

  const exercise = $derived(tab === 'lesson' ? worked : practice.exercise);
  const step = $derived(tab === 'lesson' ? worked?.step : practice.shown);
  const isAsking = $derived(tab === 'practice' && !step);
  const cells = $derived(
    exercise ? cellsOf(exercise.values, exercise.notes, exercise.puzzle.givens) : cellsOf(EMPTY_GRID),
  );

  function findPosition() {
    highlight = null;
    practice.findPosition();
  }

  /** Each tab keeps its position, once it has one. */
  function turnTo(chosen: typeof tab) {
    tab = chosen;
    if (exercise) return;
    if (chosen === 'practice') findPosition();
    else void loading.run(example(lesson.technique), (found) => (worked = found));
  }

  function press(digit: Digit) {
    highlight = digit;
    if (!cells[cursor]?.digit) practice.answer({ cell: cellAt(cursor), digit });
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isAsking || !isForPage(event) || event.ctrlKey || event.metaKey) return;
    const digit = digitOf(event);
    if (digit) press(digit);
    else if (!(event.target instanceof HTMLInputElement)) board?.steer(event);
  }

  // After a click on a switch, the arrow keys should move the cursor, and not the switch.
  $effect(() => {
    void practice.effect;
    if (isAsking) untrack(() => board?.focusAfterClick());
  });

  onMount(() => turnTo('lesson'));
</script>

<svelte:window {onkeydown} />

{#snippet waysOn()}
  <div class="row">
    {#if tab === 'practice'}<button class="button" onclick={findPosition}>Another</button>{/if}
    <button class="button" disabled={!exercise} onclick={() => exercise && onplay(exercise.puzzle)}>
      Play from here
    </button>
    {#if next}<a class="button" href="#learn/{next.technique}">Next lesson</a>{/if}
  </div>
{/snippet}

<Stage>
  {#snippet top()}
    <div class="row">
      <div class="title">
        <a class="button quiet" href="#learn" aria-label="All lessons"><Icon name="back" /></a>
        <h1>{lesson.title}</h1>
      </div>
      <div class="switch"><Choice label="Lesson or practice" options={TABS} value={tab} onchange={turnTo} /></div>
    </div>
  {/snippet}
  {#snippet grid()}
    <Board
      bind:this={board}
      bind:cursor
      label="Example"
      {cells}
      {step}
      isEditable={isAsking}
      isNumbered
      highlight={isAsking ? highlight : null}
      onpick={(index) => (highlight = cells[index]?.digit ?? highlight)}
    />
  {/snippet}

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
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard can scroll only text that takes the focus) -->
  <section class={['stack', { card: step }]} aria-label="This position" aria-live="polite" tabindex={step && 0}>
    {#if tab === 'practice' && practice.reply}
      <p><b {@attach inView}>{practice.reply}</b> {isAsking ? exercise?.step.nudge : ''}</p>
    {:else if isAsking && exercise}
      <p {@attach inView}>Find the pattern. Then choose a cell, and the digit to {practice.effect} there.</p>
    {/if}
    {#if step}<Argument {step} />{/if}
    <Progress task={tab === 'lesson' ? loading : practice.task} doing={exercise ? 'Checking' : 'Finding a position'} />
  </section>
  {#if tab === 'lesson'}<p class="muted">Level: {LEVEL_WORDS[lesson.level].name}</p>{/if}
  {#if isAsking}{@render waysOn()}{/if}

  {#snippet controls()}
    {#if isAsking}
      <div class="row">
        <div class="switch">
          <Choice
            label="What a digit does"
            options={EFFECTS}
            value={practice.effect}
            onchange={(effect) => (practice.effect = effect)}
          />
        </div>
        <button class="button" disabled={!exercise} onclick={() => practice.giveUp()}>Show me</button>
      </div>
      <Keypad isCompact ondigit={press} onerase={() => (highlight = null)} />
    {:else}
      {@render waysOn()}
    {/if}
  {/snippet}
</Stage>
{#key practice.shown}<TapGuard />{/key}

<style>
  .title {
    display: flex;
    flex: 9 1 auto;
    gap: 4px;
    align-items: center;
  }
  h1 {
    font-size: min(1.3rem, 6.5cqw);
  }
  .switch {
    flex: 1 0 auto;
  }
  p {
    font-size: 0.9375rem;
  }
  .button:not(.quiet) {
    flex: auto;
    padding-inline: 6px;
    font-size: min(0.875rem, 5.5cqw);
  }
  .quiet {
    margin-left: -8px;
  }
  @container stage (height < 700px) {
    .row {
      --touch: 38px;
      gap: 4px;
    }
  }
</style>

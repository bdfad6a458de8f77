<script lang="ts">
  import { untrack } from 'svelte';
  import { isOver } from '../../store';
  import Board from '../board/Board.svelte';
  import { cellsOf, EMPTY_GRID } from '../board/cells';
  import Choice from '../common/Choice.svelte';
  import Icon from '../common/Icon.svelte';
  import Keypad from '../common/Keypad.svelte';
  import { isForPage } from '../common/keys';
  import Stage from '../common/Stage.svelte';
  import TapGuard from '../common/TapGuard.svelte';
  import MoreDialog from '../dialogs/MoreDialog.svelte';
  import { announce } from '../notices.svelte';
  import { preferences } from '../preferences.svelte';
  import Finish from './Finish.svelte';
  import { drawnStep, nudgedStep, spokenHint } from './hint';
  import HintCard from './HintCard.svelte';
  import Palette from './Palette.svelte';
  import { shortcut } from './shortcuts';
  import Status from './Status.svelte';
  import { MODES, type Mode, type Table } from './table.svelte';
  import Tools from './Tools.svelte';

  /** A longer gap between ticks means that the device slept. */
  const LONGEST_TICK = 5000;

  interface Props {
    table: Table;
    onnew: () => void;
    /** Starts another puzzle of the same level. */
    onagain: () => void;
    /** Starts the same puzzle afresh. */
    onretry: () => void;
  }

  const { table, onnew, onagain, onretry }: Props = $props();
  let board = $state<Board>();
  let showsMore = $state(false);

  const status = $derived(table.view.status);
  const played = $derived(table.view.cells);
  const stage = $derived(table.hint?.stage);
  const drawn = $derived(drawnStep(table.hint));
  const nudged = $derived(nudgedStep(table.hint));
  const cells = $derived.by(() => {
    if (status === 'paused') return cellsOf(EMPTY_GRID);
    if (nudged?.focus.needs_candidates) return played.map((cell, at) => ({ ...cell, notes: nudged.notes[at] ?? [] }));
    if (!drawn?.focus.needs_candidates) return played;
    // The player's bans and colours are left out, since they would be taken for parts of the drawing.
    return cellsOf(drawn.values, drawn.notes, played.map((cell) => (cell.is_given ? cell.digit : '.')).join(''));
  });
  /** Changes whenever controls move, appear or take on another meaning. */
  const arrangement = $derived([status, stage, showsMore, table.mode === 'color', table.isUnsaved].join());
  const flagged = $derived(table.hint?.stage === 'full' ? table.hint.mistakes.map(({ cell }) => cell) : []);

  $effect(() => {
    if (status !== 'playing') return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      if (!document.hidden && now - last < LONGEST_TICK) table.tick(now - last);
      last = now;
    }, 500);
    return () => clearInterval(timer);
  });

  $effect(() => {
    const { hint } = table;
    if (hint) untrack(() => announce(spokenHint(hint)));
  });

  // When the control that had the focus goes away, the board takes it.
  $effect(() => {
    if (!table.hint && status === 'playing' && document.activeElement === document.body) untrack(() => board?.focus());
  });

  function setMode(mode: Mode) {
    table.mode = mode;
    // After a click, the arrow keys should go on moving the cursor.
    board?.focusAfterClick();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isForPage(event)) return;
    const action = shortcut(table, event);
    if (action) {
      event.preventDefault();
      action();
    } else if (status === 'playing' && !(event.target instanceof HTMLInputElement)) {
      board?.steer(event);
      if (event.defaultPrevented) table.follow();
    }
  }
</script>

<svelte:window {onkeydown} />

<Stage>
  {#snippet top()}<div class={['status', stage]}><Status {table} {onnew} /></div>{/snippet}
  {#snippet grid()}
    <div inert={status === 'paused'} class={status}>
      <Board
        bind:this={board}
        bind:cursor={table.cursor}
        {cells}
        {flagged}
        label="Sudoku board"
        isEditable={status === 'playing'}
        shadesPeers={preferences.shadesPeers && status === 'playing'}
        highlight={status === 'playing' && !drawn ? table.highlight : null}
        isNumbered={table.hint !== null}
        named={nudged?.focus}
        step={drawn?.step}
        onpick={() => table.pick()}
      />
    </div>
    {#if status === 'paused'}
      <div class="veil">
        <h2>Paused</h2>
        <button class="button primary" onclick={table.togglePause} {@attach (button) => button.focus()}>
          <Icon name="play" />Resume
        </button>
      </div>
    {/if}
  {/snippet}

  {#snippet controls()}
    {#if isOver(table.view)}
      <Finish {table} {onagain} {onretry} />
    {:else}
      {#if table.hint}<HintCard
          hint={table.hint}
          onadvance={table.advanceHint}
          onclose={() => (table.hint = null)}
        />{/if}
      <div class={['entry', stage]}>
        <Choice label="What a digit does" options={MODES} value={table.mode} onchange={setMode} />
        {#if table.mode === 'color'}<div class={['palette', stage]}><Palette {table} /></div>{/if}
        <Keypad
          remaining={table.view.remaining}
          held={preferences.isDigitFirst ? table.chosen : undefined}
          look={table.mode}
          isCompact={stage === 'full'}
          disabled={status === 'paused'}
          ondigit={(digit) => table.press(digit)}
          onerase={table.erase}
        />
      </div>
    {/if}
    <Tools {table} onmore={() => (showsMore = true)} />
  {/snippet}
</Stage>
{#key arrangement}<TapGuard />{/key}

{#if showsMore}<MoreDialog {table} onclose={() => (showsMore = false)} />{/if}

<style>
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    gap: 16px;
    place-content: center;
    border-radius: 6px;
    background: color-mix(in srgb, var(--surface) 85%, transparent);
    text-align: center;
  }
  .won {
    --frame: var(--good);
    border-radius: 6px;
    animation: glow 1.4s ease-out;
  }
  @keyframes glow {
    from {
      box-shadow: 0 0 0 0 var(--good);
    }
    to {
      box-shadow: 0 0 0 36px transparent;
    }
  }
  .entry {
    display: contents;
  }
  /* On a small screen a hint takes the room of the status line and the colours. Told in full, it takes the keypad's too. */
  @container stage ((aspect-ratio < 5/4) and (height < 43rem)) or (height < 26rem) {
    :is(.status, .palette):is(.nudge, .name, .full),
    .entry.full {
      display: none;
    }
  }
  @container stage (height < 700px) {
    .entry {
      --touch: 38px;
    }
  }
</style>

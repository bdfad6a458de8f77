<script lang="ts">
  import { untrack } from 'svelte';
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
  import HintCard from './HintCard.svelte';
  import Palette from './Palette.svelte';
  import { shortcut } from './shortcuts';
  import Status from './Status.svelte';
  import { MODES, type Mode, type PlayState } from './play-state.svelte';
  import Tools from './Tools.svelte';

  /** A longer gap between ticks means that the device slept. */
  const LONGEST_TICK = 5000;

  interface Props {
    playState: PlayState;
    onnew: () => void;
    /** Starts another puzzle of the same level. */
    onagain: () => void;
    /** Starts the same puzzle afresh. */
    onretry: () => void;
  }

  const { playState, onnew, onagain, onretry }: Props = $props();
  let board = $state<Board>();
  let showsMore = $state(false);

  const status = $derived(playState.view.status);
  const played = $derived(playState.view.cells);
  const hint = $derived(playState.hint);
  /** How much room the hint takes. The stage that ends in a change to the board may have much to say. */
  const stage = $derived(hint && (hint.action === 'tell-more' ? hint.detail : 'full'));
  const drawn = $derived(hint?.explained);
  const cells = $derived.by(() => {
    if (status === 'paused') return cellsOf(EMPTY_GRID);
    const candidates = hint?.candidates;
    if (candidates) return played.map((cell, at) => ({ ...cell, notes: candidates[at] ?? [] }));
    if (!drawn?.focus.needs_candidates) return played;
    // The player's bans and colours are left out, since they would be taken for parts of the drawing.
    return cellsOf(drawn.values, drawn.notes, played.map((cell) => (cell.is_given ? cell.digit : '.')).join(''));
  });
  /** Changes whenever controls move, appear or take on another meaning. */
  const arrangement = $derived([status, stage, showsMore, playState.mode === 'color', playState.isUnsaved].join());

  $effect(() => {
    if (status !== 'playing') return;
    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      if (!document.hidden && now - last < LONGEST_TICK) playState.tick(now - last);
      last = now;
    }, 500);
    return () => clearInterval(timer);
  });

  $effect(() => {
    // The nudge stays in sight when the technique is named, so only the name is spoken.
    const news = hint?.technique && hint.detail === 'name' ? hint.heading : hint?.text;
    if (hint && news) untrack(() => announce(news));
  });

  // When the control that had the focus goes away, the board takes it.
  $effect(() => {
    if (!hint && status === 'playing' && document.activeElement === document.body) untrack(() => board?.focus());
  });

  function setMode(mode: Mode) {
    playState.mode = mode;
    // After a click, the arrow keys should go on moving the cursor.
    board?.focusAfterClick();
  }

  function onkeydown(event: KeyboardEvent) {
    if (!isForPage(event)) return;
    const action = shortcut(playState, event);
    if (action) {
      event.preventDefault();
      action();
    } else if (status === 'playing' && !(event.target instanceof HTMLInputElement)) {
      board?.steer(event);
      if (event.defaultPrevented) playState.follow();
    }
  }
</script>

<svelte:window {onkeydown} />

<Stage>
  {#snippet top()}<div class={['status', stage]}><Status {playState} {onnew} /></div>{/snippet}
  {#snippet grid()}
    <div inert={status === 'paused'} class={status}>
      <Board
        bind:this={board}
        bind:cursor={playState.cursor}
        {cells}
        flagged={hint?.flagged ?? []}
        label="Sudoku board"
        isEditable={status === 'playing'}
        shadesPeers={preferences.shadesPeers && status === 'playing'}
        highlight={status === 'playing' && !drawn ? playState.highlight : null}
        isNumbered={hint !== null}
        named={hint?.outlined ?? undefined}
        step={drawn?.step}
        onpick={() => playState.pick()}
      />
    </div>
    {#if status === 'paused'}
      <div class="pause-cover">
        <h2>Paused</h2>
        <button class="button primary" onclick={playState.togglePause} {@attach (button) => button.focus()}>
          <Icon name="play" />Resume
        </button>
      </div>
    {/if}
  {/snippet}

  {#snippet controls()}
    {#if playState.view.is_over}
      <Finish {playState} {onagain} {onretry} />
    {:else}
      {#if hint}<HintCard
          {hint}
          isExpanded={stage === 'full'}
          onadvance={playState.advanceHint}
          onclose={() => (playState.hint = null)}
        />{/if}
      <div class={['entry', stage]}>
        <Choice label="What a digit does" options={MODES} value={playState.mode} onchange={setMode} />
        {#if playState.mode === 'color'}<div class={['palette', stage]}><Palette {playState} /></div>{/if}
        <Keypad
          remaining={playState.view.remaining}
          held={preferences.isDigitFirst ? playState.chosen : undefined}
          look={playState.mode}
          isCompact={stage === 'full'}
          disabled={status === 'paused'}
          ondigit={(digit) => playState.press(digit)}
          onerase={playState.erase}
        />
      </div>
    {/if}
    <Tools {playState} onmore={() => (showsMore = true)} />
  {/snippet}
</Stage>
{#key arrangement}<TapGuard />{/key}

{#if showsMore}<MoreDialog {playState} onclose={() => (showsMore = false)} />{/if}

<style>
  .pause-cover {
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

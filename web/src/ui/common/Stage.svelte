<!--
  @component A board with a panel: below it on an upright screen, and beside it on a wide one. The stage fills what is
  left of the window. Where that is too little for the controls, the board gives way, and past a limit the stage scrolls.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    top: Snippet;
    grid: Snippet;
    /** What there is to read. It scrolls in the room that the controls leave. */
    children?: Snippet;
    /** What must stay in reach, at the foot of the panel. */
    controls?: Snippet;
  }

  const { top, grid, children, controls }: Props = $props();
</script>

<div class="stage">
  <div class="layout">
    <div class="top">{@render top()}</div>
    <div class="board">{@render grid()}</div>
    <div class="panel stack">
      {#if children}<div class="reading stack">{@render children()}</div>{/if}
      {@render controls?.()}
    </div>
  </div>
</div>

<style>
  .top {
    grid-area: top;
    min-width: 0;
  }
  .board {
    position: relative;
  }
  @media screen {
    :global(body:has(> main > .stage), main:has(> .stage)) {
      display: flex;
      flex: 1;
      flex-direction: column;
    }
    :global(body:has(> main > .stage)) {
      height: 100dvh;
    }
    .stage {
      container: stage / size;
      flex: 1 0 240px;
      overflow-y: auto;
    }
    .layout {
      --side: min(100cqw - 24px, 660px);
      display: grid;
      grid-template: 'top' max-content 'board' minmax(180px, var(--side)) 'panel' minmax(min-content, 1fr) / var(
          --side
        );
      gap: var(--gap);
      justify-content: center;
      height: 100%;
    }
    .board {
      grid-area: board;
      justify-self: center;
      height: 100%;
      aspect-ratio: 1;
    }
    .panel {
      grid-area: panel;
      padding-bottom: max(var(--gap), env(safe-area-inset-bottom));
    }
    .reading {
      container-type: size;
      flex: 1;
      min-height: 4.5rem;
      margin: -4px;
      padding: 4px;
      overflow-y: auto;
    }
    .reading:only-child {
      min-height: 168px;
    }
    @container stage (height < 700px) {
      .layout {
        --gap: 6px;
      }
    }
  }
  /* The numbers of the columns stand above the board, and are taller than the gap of a short screen. */
  @media screen and (aspect-ratio < 5/4) {
    .top:has(+ .board :global(.numbered)) {
      padding-bottom: calc(12px - var(--gap));
    }
  }
  @media screen and (min-aspect-ratio: 5/4) {
    .layout {
      --margin: max(12px, 3cqh);
      --side: min(100cqw - clamp(280px, 31cqw, 390px) - 88px, 100cqh - 2 * var(--margin), 860px);
      --panel: min(100cqw - var(--side) - 72px, 24.5rem);
      grid-template: 'board top' max-content 'board panel' minmax(min-content, 1fr) / var(--side) var(--panel);
      column-gap: min(40px, 3.5cqw);
      height: auto;
      min-height: calc(var(--side) + 2 * var(--margin));
      padding-block: var(--margin);
    }
    .board {
      align-self: start;
      height: var(--side);
    }
    .panel {
      padding: 0;
    }
    @container stage (height > 500px) {
      .layout {
        --gap: 12px;
      }
    }
  }
  @media print {
    .layout {
      display: flex;
      flex-direction: column;
      gap: 8mm;
      width: min(150mm, 100% - 12mm);
      margin: auto;
      padding: 8mm 0;
    }
    .board {
      break-inside: avoid;
    }
  }
</style>

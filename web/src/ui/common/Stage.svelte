<!-- @component A board with a panel: below it on an upright screen, and beside it on a wide one. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { top, grid, children }: { top: Snippet; grid: Snippet; children: Snippet } = $props();
</script>

<div class="stage">
  <div class="top">{@render top()}</div>
  <div class="board">{@render grid()}</div>
  <div class="panel stack">{@render children()}</div>
</div>

<style>
  .stage {
    --side: min(100vw - 24px, max(270px, 100dvh - 302px), 660px);
    display: grid;
    grid-template: 'top' auto 'board' auto 'panel' minmax(168px, 1fr) / var(--side);
    gap: var(--gap);
    justify-content: center;
    height: calc(100dvh - var(--bar));
    padding-bottom: max(8px, env(safe-area-inset-bottom));
  }
  .top {
    grid-area: top;
    min-width: 0;
  }
  .board {
    grid-area: board;
    position: relative;
    align-self: start;
  }
  .panel {
    grid-area: panel;
    container-type: size;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  @media (min-aspect-ratio: 5/4) {
    .stage {
      --panel: clamp(280px, 31vw, 390px);
      --side: min(100vw - var(--panel) - 88px, max(260px, 100dvh - var(--bar) - 9dvh), 860px);
      grid-template: 'board top' auto 'board panel' minmax(0, 1fr) / var(--side) var(--panel);
      column-gap: min(40px, 3.5vw);
      height: calc(var(--side) + 3dvh);
      padding: 3dvh 0 0;
    }
  }
  @media print {
    .stage {
      display: flex;
      flex-direction: column;
      gap: 8mm;
      width: min(150mm, 100% - 12mm);
      height: auto;
      margin: auto;
      padding: 8mm 0;
    }
    .board {
      align-self: stretch;
      break-inside: avoid;
    }
    .panel {
      container-type: normal;
      overflow: visible;
    }
  }
</style>

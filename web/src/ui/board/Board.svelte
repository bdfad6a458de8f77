<!-- @component The grid. Its cursor is the one cell that Tab reaches, and the arrow keys move it. -->
<script lang="ts">
  import { cellAt, cellsAround, type CellView, type Focus, type Description } from '../../engine';
  import { moved } from '../common/keys';
  import Cell from './Cell.svelte';
  import { spoken } from './cells';
  import Drawing from './Drawing.svelte';
  import { NINE } from './geometry';
  import { LOOKS } from './looks';
  import Outline from './Outline.svelte';
  import { pointedAt } from './pointed-at.svelte';

  interface Props {
    cells: CellView[];
    label: string;
    cursor?: number;
    /** Whether the cursor shows even without the focus, since it is where digits go. */
    isEditable?: boolean;
    shadesPeers?: boolean;
    /** Whether rows and columns show their numbers even without a step, since words beside the board use them. */
    isNumbered?: boolean;
    /** The houses and cells to outline, since a nudge names them. */
    named?: Focus | undefined;
    highlight?: number | null;
    step?: Description | undefined;
    /** Cells to flag as faulty, besides those that say so. */
    flagged?: string[];
    onpick?: (index: number) => void;
  }

  let {
    cells,
    label,
    cursor = $bindable(0),
    isEditable = false,
    shadesPeers = false,
    isNumbered = false,
    named,
    highlight = null,
    step,
    flagged = [],
    onpick,
  }: Props = $props();
  let grid: HTMLElement;

  const hasNumbers = $derived(isNumbered || step !== undefined);
  const roles = $derived(new Map(step?.cells.map(({ at, role }) => [at, role])));
  const shaded = $derived(shadesPeers && !step && !named ? cellsAround(cellAt(cursor)) : []);
  const lines = (offsets: number[]) => offsets.map((at) => `M${at} 0v900M0 ${at}h900`).join('');

  function tint(cell: CellView, index: number) {
    const role = roles.get(cellAt(index));
    if (role) return `color-mix(in srgb, var(--${LOOKS[role].color}) 60%, var(--surface))`;
    return cell.color && !step ? `var(--${cell.color})` : undefined;
  }

  /** Gives the focus to the cursor's cell. */
  export function focus() {
    grid.querySelectorAll<HTMLElement>('[role=gridcell]')[cursor]?.focus({ preventScroll: true });
  }

  /** As `focus`, but leaves it with a control that was reached by keyboard. */
  export function focusAfterClick() {
    if (!document.activeElement?.matches(':focus-visible')) focus();
  }

  /** Moves the cursor if the key says so. */
  export function steer(event: KeyboardEvent) {
    const target = moved(cursor, event);
    if (target === undefined || event.altKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    cursor = target;
    focus();
  }

  function pick(index: number) {
    cursor = index;
    onpick?.(index);
  }
</script>

<div class={['board', { faded: step?.links.length, numbered: hasNumbers }]}>
  <div role="grid" tabindex="-1" aria-label={label} aria-readonly={!isEditable} bind:this={grid} onkeydown={steer}>
    {#each NINE as row (row)}
      <div role="row">
        {#each cells.slice(row * 9, row * 9 + 9) as cell, column (column)}
          {const index = $derived(row * 9 + column)}
          {const isFlagged = $derived(flagged.includes(cellAt(index)))}
          <!-- svelte-ignore a11y_click_events_have_key_events (the grid takes the keys) -->
          <div
            role="gridcell"
            tabindex={index === cursor ? 0 : -1}
            aria-label={spoken(cell, index, isFlagged)}
            aria-selected={isEditable ? index === cursor : undefined}
            class={{
              peer: shaded.includes(cellAt(index)),
              same: cell.digit && cell.digit === highlight,
              faulty: cell.fault ?? isFlagged,
              marked: cell.digit && roles.has(cellAt(index)),
              pointed: pointedAt.cells.includes(cellAt(index)),
              cursor: isEditable && index === cursor,
            }}
            style:background={tint(cell, index)}
            onclick={() => pick(index)}
          >
            <Cell {cell} {highlight} />
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <svg viewBox="0 0 900 900" aria-hidden="true">
    <path class="thin" d={lines([100, 200, 400, 500, 700, 800])} />
    <path class="thick" d={lines([300, 600])} />
    {#if named}<Outline {named} />{/if}
    {#if step}<Drawing {step} />{/if}
    {#if hasNumbers}
      {#each NINE as at (at)}
        <text x={at * 100 + 50} y="-8">{at + 1}</text>
        <text x="-15" y={at * 100 + 57}>{at + 1}</text>
      {/each}
    {/if}
  </svg>
</div>

<style>
  .board {
    position: relative;
    container-type: inline-size;
    width: 100%;
    aspect-ratio: 1;
    isolation: isolate;
    border-radius: 6px;
    box-shadow: 0 0 0 2px var(--frame);
    user-select: none;
    touch-action: manipulation;
  }
  [role='grid'],
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  [role='grid'] {
    display: grid;
    grid-template-rows: repeat(9, minmax(0, 1fr));
    overflow: hidden;
    border-radius: inherit;
    outline: none;
    background: var(--surface);
  }
  [role='row'] {
    display: grid;
    grid-template-columns: repeat(9, minmax(0, 1fr));
  }
  [role='gridcell'] {
    position: relative;
    display: grid;
    place-content: center;
    outline: none;
  }
  [aria-selected] {
    cursor: pointer;
  }
  .peer {
    background: var(--cell-peer);
  }
  .same {
    background: var(--cell-same);
  }
  .cursor,
  .pointed {
    background: var(--cell-cursor);
  }
  .faulty {
    background: var(--bad-soft);
  }
  :is(.cursor, .pointed)::after,
  [role='gridcell']:focus-visible::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: 4px;
    outline: 3px solid var(--accent);
    outline-offset: -2px;
    /* The margin sets the cursor off from the outline of a house. */
    box-shadow: 0 0 0 2.5px var(--surface);
  }
  .pointed:not(.cursor)::after {
    outline: 2px dashed var(--ink);
    box-shadow: none;
  }
  /* A fault has a folded corner and a reason has a ring, for those who don't see the tints. */
  .faulty::before {
    content: '';
    position: absolute;
    top: 0;
    right: 0;
    width: 26%;
    height: 26%;
    background: var(--bad);
    clip-path: polygon(0 0, 100% 0, 100% 100%);
  }
  .marked::before {
    content: '';
    position: absolute;
    inset: 11%;
    border: 1.5px solid var(--yellow-ink);
    border-radius: 50%;
  }
  svg {
    overflow: visible;
    pointer-events: none;
  }
  path {
    vector-effect: non-scaling-stroke;
    shape-rendering: crispEdges;
  }
  .thin {
    stroke: var(--line);
  }
  .thick {
    stroke: var(--frame);
    stroke-width: 2;
  }
  text {
    fill: var(--muted);
    font-size: 20px;
    text-anchor: middle;
  }
  @container (width < 330px) {
    text {
      font-size: 28px;
    }
  }
  @container (width > 500px) {
    text {
      font-size: 14px;
    }
  }
  @media (forced-colors: active) {
    path {
      stroke: CanvasText !important;
    }
    .board {
      outline: 2px solid;
    }
  }
  @media print {
    .peer,
    .same,
    .pointed,
    .cursor {
      background: none;
    }
    [role='gridcell']::after {
      display: none;
    }
  }
  /* Filled cells step back, so that arrows can be followed across them. */
  .faded {
    --digit-opacity: 0.6;
  }
</style>

<script lang="ts">
  import { DIGITS, type CellView } from '../../engine';

  interface Props {
    cell: CellView;
    /** The digit to pick out. */
    highlight: number | null;
  }

  const { cell, highlight }: Props = $props();
  const marked = $derived(
    DIGITS.filter((digit) => cell.notes.includes(digit) || cell.bans.includes(digit) || cell.note_colors[digit - 1]),
  );
</script>

{#if cell.digit}
  <span class={['digit', cell.fault, { given: cell.is_given }]} aria-hidden="true">{cell.digit}</span>
{:else if marked.length > 0}
  <span class="notes" aria-hidden="true">
    {#each marked as digit (digit)}
      {const color = $derived(cell.note_colors[digit - 1])}
      <span
        class={{
          lit: digit === highlight && cell.notes.includes(digit),
          banned: cell.bans.includes(digit),
          painted: color,
        }}
        style:grid-area="{Math.ceil(digit / 3)} / {((digit - 1) % 3) + 1}"
        style:--tint={color && `var(--${color})`}
        style:--pen={color && `var(--${color}-ink)`}
        data-digit={digit}
      ></span>
    {/each}
  </span>
{/if}

<style>
  .digit {
    color: var(--accent);
    font-size: 6.6cqw;
    opacity: var(--digit-opacity);
    font-weight: 420;
    line-height: 1;
  }
  .given {
    color: var(--ink);
    font-weight: 600;
  }
  .clash,
  .wrong {
    color: var(--bad);
  }
  .notes {
    position: absolute;
    inset: 5%;
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    color: var(--muted);
    font-size: calc(1.9cqw + 3.6px);
    font-weight: 480;
    line-height: 1;
  }
  .notes span {
    display: grid;
    place-content: center;
    border-radius: 28%;
  }
  @media screen {
    .lit:not(.painted) {
      background: var(--accent);
      color: var(--on-accent);
      font-weight: 700;
    }
  }
  /* A digit this small can't be read through a stroke of its own colour. */
  .banned {
    background: var(--strike) var(--bad-soft);
    color: var(--ink);
    font-size: 1.1em;
    font-weight: 650;
  }
  .painted {
    background-color: var(--tint);
    box-shadow: 0 0 0 1px var(--pen);
    color: var(--ink);
  }
  /* Drawn, not written: as text they would run together into one number. */
  .notes span::before {
    content: attr(data-digit);
  }
</style>

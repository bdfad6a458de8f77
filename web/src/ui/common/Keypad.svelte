<!-- @component The digits and Erase. They fill the height that they are given, in one, two or four rows. -->
<script lang="ts">
  import { DIGITS, type Digit } from '../../engine';
  import Icon from './Icon.svelte';

  interface Props {
    remaining?: number[];
    /** The digit in hand, if digits are chosen before cells. */
    held?: Digit | null;
    look?: string;
    /** One row, to leave room for something else. */
    isCompact?: boolean;
    disabled?: boolean;
    ondigit: (digit: Digit) => void;
    onerase: () => void;
  }

  const { remaining, held, look, isCompact = false, disabled = false, ondigit, onerase }: Props = $props();
</script>

<div class={['keypad', look, { compact: isCompact }]} role="group" aria-label="Keypad">
  <div class="keys">
    {#each DIGITS as digit (digit)}
      {const left = $derived(remaining?.[digit - 1])}
      <button
        class={{ spent: left === 0 }}
        aria-label={remaining && `${digit}, ${left} left`}
        aria-pressed={held === undefined ? undefined : held === digit}
        {disabled}
        onclick={() => ondigit(digit)}
      >
        <b>{digit}</b>
        {#if remaining}<small data-left={left}></small>{/if}
      </button>
    {/each}
    <button class="erase" aria-label="Erase" title="Erase" {disabled} onclick={onerase}><Icon name="erase" /></button>
  </div>
</div>

<style>
  .keypad {
    container: keypad / size;
    flex: 1 0 auto;
    min-height: 44px;
  }
  .compact {
    flex: none;
    height: 48px;
  }
  .keys {
    --key-height: 100cqh;
    --digit: min(1.5rem, 8cqw);
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(10, minmax(0, 1fr));
    gap: 3px;
    height: 100%;
  }
  button {
    --icon: min(26px, 7cqw);
    display: flex;
    flex-direction: column;
    gap: 1px;
    align-items: center;
    justify-content: center;
    border-radius: min(var(--radius), 2.6cqw);
    background: var(--surface);
    box-shadow: var(--raised);
    color: var(--accent);
    font-size: min(var(--digit), var(--key-height) * 0.55);
    line-height: 1;
    transition: scale 0.08s;
  }
  button:active {
    scale: 0.95;
  }
  b {
    font-weight: 480;
  }
  small {
    color: var(--muted);
    font-size: min(0.6875rem, var(--key-height) * 0.28, 4.4cqw);
  }
  small::before {
    content: attr(data-left);
  }
  .erase,
  .spent {
    color: var(--muted);
  }
  .spent {
    background: none;
  }
  :is(.note, .ban, .color) b {
    color: var(--ink);
    scale: 0.72;
  }
  .ban b {
    padding-inline: 0.15em;
    background: var(--strike);
  }
  [aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: 0 0 0 2px var(--accent);
  }
  @media (hover: hover) {
    button:hover:not(:disabled) {
      background: var(--accent-soft);
    }
  }
  @container keypad (height >= 84px) {
    .keys {
      --key-height: calc(50cqh - 3px);
      --digit: 1.85rem;
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
      gap: min(var(--gap), 8px);
    }
    small::before {
      content: attr(data-left) ' left';
    }
  }
  /* With height to spare, the keys stand as the notes do. */
  @container keypad (height > 290px) and (aspect-ratio < 3/2) {
    .keys {
      --key-height: calc(33cqh - 25px);
      --digit: 2.4rem;
      grid-template: repeat(3, minmax(0, 1fr)) 52px / repeat(3, minmax(0, 1fr));
    }
    .erase {
      grid-column: span 3;
    }
  }
</style>

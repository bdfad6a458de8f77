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

<style>
  .keypad {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    grid-auto-rows: minmax(48px, 1fr);
    gap: 8px;
  }
  button {
    display: flex;
    flex-direction: column;
    gap: 2px;
    align-items: center;
    justify-content: center;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--raised);
    color: var(--accent);
    line-height: 1;
    transition: scale 0.08s;
  }
  button:active {
    scale: 0.95;
  }
  b {
    font-size: 1.85rem;
    font-weight: 480;
  }
  small {
    color: var(--muted);
    font-size: 0.6875rem;
  }
  .erase {
    --icon: 26px;
    color: var(--muted);
  }
  .spent {
    background: none;
    color: var(--muted);
  }
  :is(.note, .ban, .color) b {
    color: var(--ink);
    font-size: 1.15rem;
    line-height: 1.85rem;
  }
  .ban b {
    text-decoration: line-through;
  }
  [aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .compact {
    flex: none;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 4px;
  }
  .compact button {
    --icon: 20px;
    border-radius: 9px;
  }
  .compact b {
    font-size: 1.3rem;
    line-height: 1.2;
  }
  small::before {
    content: attr(data-left) ' left';
  }
  .compact small::before {
    content: attr(data-left);
  }
  @media (hover: hover) {
    button:hover:not(:disabled) {
      background: var(--accent-soft);
    }
  }
  /* With height to spare, the keys stand as the notes do. */
  @container (height > 420px) and (width < 480px) {
    .keypad:not(.compact) {
      grid-template: repeat(3, 1fr) 52px / repeat(3, 1fr);
    }
    .keypad:not(.compact) .erase {
      grid-column: span 3;
    }
    .keypad:not(.compact, .digit) b {
      font-size: 1.5rem;
    }
    .keypad.digit:not(.compact) b {
      font-size: 2.4rem;
    }
  }
  /* On a short screen, one row leaves the board its full width. */
  @container (height < 230px) {
    .keypad {
      grid-template-columns: repeat(10, minmax(0, 1fr));
      gap: 4px;
    }
    small::before {
      content: attr(data-left);
    }
  }
</style>

<!-- @component A step in words, with the key to its drawing. -->
<script lang="ts">
  import type { Description } from '../../engine';
  import Legend from '../board/Legend.svelte';
  import { pointedAt } from '../board/pointed-at.svelte';

  const CELL = /(r\dc\d)/g;

  const { step }: { step: Description } = $props();
  const lines = $derived(step.text.split('\n'));
  /** The line that is pointed at. A new step starts with none. */
  let pointed = $derived(step && '');

  $effect(() => {
    pointedAt.cells = pointed.match(CELL) ?? [];
    return () => (pointedAt.cells = []);
  });
</script>

<div role="presentation" onmouseleave={() => (pointed = '')}>
  {#each lines as line, index (index)}
    <p
      class={{ pointed: lines.length > 1 && line === pointed }}
      style:--depth={line.search(/\S|$/)}
      onmouseenter={() => (pointed = line)}
    >
      {#each line.split(CELL) as piece, at (at)}{#if at % 2}<b>{piece}</b>{:else}{piece}{/if}{/each}
    </p>
  {/each}
</div>
<Legend {step} />
{#if step.notation}<code class="muted">{step.notation}</code>{/if}

<style>
  div {
    margin: -3px -6px;
  }
  p {
    padding: 3px 6px 3px calc(6px + var(--depth) * 5px);
    border-radius: 6px;
    font-size: 0.9375rem;
    line-height: 1.4;
    /* A net has hundreds of lines, of which few are in sight. */
    content-visibility: auto;
    contain-intrinsic-height: auto 2lh;
  }
  b {
    font-weight: 620;
  }
  .pointed {
    background: var(--accent-soft);
  }
  code {
    font: 0.75rem/1.5 var(--mono);
    overflow-wrap: anywhere;
  }
</style>

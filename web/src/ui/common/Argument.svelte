<!-- @component A step in words, with the key to its drawing. -->
<script lang="ts">
  import type { Step } from '../../engine';
  import Legend from '../board/Legend.svelte';

  const { step }: { step: Step } = $props();
</script>

<p>{step.text}</p>
{#if step.notation}<code class="muted">{step.notation}</code>{/if}
<Legend {step} />

<style>
  p {
    font-size: 0.9375rem;
    white-space: pre-line;
  }
  code {
    font: 0.75rem/1.5 var(--mono);
    overflow-wrap: anywhere;
  }
</style>

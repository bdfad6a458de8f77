<!-- @component A message that stays above the page, with its buttons. It is low, to leave a phone its controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { text, isProblem = false, children }: { text: string; isProblem?: boolean; children: Snippet } = $props();
</script>

<div class={['row', { problem: isProblem }]} role={isProblem ? 'alert' : 'status'}>
  <p>{text}</p>
  {@render children()}
</div>

<style>
  div {
    --touch: 32px;
    flex: none;
    gap: 4px 8px;
    width: min(1096px, 100% - 24px);
    margin: 0 auto 4px;
    padding: 3px 4px 3px 10px;
    border-radius: var(--radius);
    font-size: min(0.8125rem, 4.4vw);
    line-height: 1.2;
  }
  div:not(.problem) {
    background: var(--accent-soft);
  }
  p {
    flex: 1 1 120px;
  }
  div :global(.button) {
    padding-inline: 10px;
    background: var(--surface);
  }
</style>

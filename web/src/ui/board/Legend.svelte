<!-- @component The key to a step's drawing. -->
<script lang="ts">
  import type { Description } from '../../engine';
  import { LOOKS, markedNotes, pen } from './looks';
  import Mark from './Mark.svelte';

  const { step }: { step: Description } = $props();
  const parts = $derived(new Set(markedNotes(step).map(({ part }) => part)));
  const houses = $derived(new Set(step.houses.map(({ role }) => role)));
  const strengths = $derived(new Set(step.links.map(({ strength }) => strength)));
</script>

<ul class="muted" aria-label="Key to the drawing">
  {#each parts as part (part)}
    <li><svg viewBox="-20 -20 40 40" aria-hidden="true"><Mark {part} /></svg>{LOOKS[part].label}</li>
  {/each}
  {#each houses as role (role)}
    <li><span class={['house', { dashed: role !== 'base' }]} style={pen(role)}></span>{LOOKS[role].label} house</li>
  {/each}
  {#each strengths as strength (strength)}
    <li>
      <span class={['link', { dashed: strength === 'weak' }]}></span>{strength === 'weak' ? 'Weak' : 'Strong'} link
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    padding: 0;
    font-size: 0.75rem;
  }
  li {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  svg {
    width: 18px;
  }
  .house {
    width: 20px;
    height: 12px;
    border: 2px solid var(--pen);
    border-radius: 3px;
  }
  .link {
    width: 20px;
    border: 0 solid var(--arrow);
    border-top-width: 2px;
  }
  .dashed {
    border-style: dashed;
  }
</style>

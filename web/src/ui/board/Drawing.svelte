<!-- @component The houses, arrows and marked candidates of a step, as part of the board's SVG. -->
<script lang="ts">
  import { cellsIn, type Description } from '../../engine';
  import { arrowPath, noteCentre, outline } from './geometry';
  import { markedNotes, pen } from './looks';
  import Mark from './Mark.svelte';

  const { step }: { step: Description } = $props();
  const id = $props.id();
</script>

<marker {id} viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.4" markerHeight="4.4" orient="auto">
  <path class="head" d="M0 0 10 5 0 10 2 5z" />
</marker>
{#each step.houses as house (house)}
  <rect
    class="house {house.role}"
    style={pen(house.role)}
    rx="8"
    {...outline(cellsIn(house.at), house.role === 'base' ? 2 : 4)}
  />
{/each}
{#each step.links as link (link)}
  <path
    class={['link', link.strength, { short: link.from[0]?.cell === link.to[0]?.cell }]}
    d={arrowPath(link)}
    marker-end="url(#{id})"
  />
{/each}
{#each markedNotes(step) as mark (mark)}
  {const { x, y } = $derived(noteCentre(mark.at))}
  <g transform="translate({x} {y})"><Mark part={mark.part} digit={mark.at.digit} /></g>
{/each}

<style>
  .house {
    fill: var(--pen);
    fill-opacity: 0.06;
    stroke: var(--pen);
    stroke-width: 4;
  }
  .house:not(.base) {
    stroke-dasharray: 14 9;
  }
  .link {
    fill: none;
    stroke: var(--arrow);
    stroke-width: 3.5;
    stroke-linecap: round;
    opacity: 0.9;
  }
  .weak {
    stroke-width: 3;
    stroke-dasharray: 5 9;
  }
  .head {
    fill: var(--arrow);
  }
  .short {
    stroke-width: 2.2;
  }
  .short.weak {
    stroke-dasharray: 2 4;
  }
</style>

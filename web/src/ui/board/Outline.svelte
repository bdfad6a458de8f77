<!-- @component The houses and cells that a nudge names, as part of the board's SVG. -->
<script lang="ts">
  import { cellsIn, type Focus } from '../../engine';
  import { outline } from './geometry';

  const { named }: { named: Focus } = $props();
  const areas = $derived([...named.houses.map(cellsIn), ...named.cells.map((cell) => [cell])]);
</script>

{#each areas as cells (cells.join())}
  <rect class="named" rx="10" {...outline(cells, 1)} />
{/each}

<style>
  .named {
    fill: var(--arrow);
    fill-opacity: 0.09;
    stroke: var(--arrow);
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
</style>

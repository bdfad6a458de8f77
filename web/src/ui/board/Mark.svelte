<!-- @component A marked candidate, centred on the origin of an SVG group. -->
<script lang="ts">
  import { LOOKS, pen, type Part } from './looks';

  const { part, digit }: { part: Part; digit?: number } = $props();
</script>

<g class={part} style={pen(part)}>
  <path class="shape" d={LOOKS[part].shape} />
  <text y="8.5">{digit}</text>
  {#if part === 'removed'}<path class="strike" d="M-14 14 14-14" />{/if}
</g>

<style>
  .shape {
    fill: var(--tint);
    stroke: var(--pen);
    stroke-width: 2;
    stroke-dasharray: var(--dashes);
    stroke-linejoin: round;
  }
  text {
    fill: var(--ink);
    font-size: 24px;
    font-weight: 650;
    text-anchor: middle;
  }
  .strike {
    stroke: var(--pen);
    stroke-width: 2.5;
    stroke-linecap: round;
  }
  .placed .shape {
    fill: var(--pen);
    stroke-width: 6;
  }
  .placed text {
    fill: var(--surface);
  }
</style>

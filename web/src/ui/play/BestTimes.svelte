<script lang="ts">
  import { LEVELS, type Level } from '../../engine';
  import { bestTimes } from '../../store';
  import { clock, LEVEL_WORDS } from '../common/words';

  /** The level to pick out. */
  const { current }: { current?: Level } = $props();
  const times = bestTimes();
</script>

<section>
  <h3 class="eyebrow">Best times without help</h3>
  <dl>
    {#each LEVELS as level (level)}
      {const time = $derived(times[level])}
      <div class={{ current: level === current }}>
        <dt class="muted">{LEVEL_WORDS[level].name}</dt>
        <dd>{time === undefined ? '–' : clock(time)}</dd>
      </div>
    {/each}
  </dl>
</section>

<style>
  section {
    container: times / inline-size;
  }
  h3 {
    margin-bottom: min(var(--gap), 8px);
    font-size: min(0.75rem, 5.2cqw);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(6, auto);
    gap: 2px;
    line-height: 1.25;
  }
  dt {
    font-size: min(0.75rem, 6cqw);
  }
  dd {
    font-size: min(0.875rem, 6.6cqw);
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .current > * {
    color: var(--accent);
  }
  @container times (width < 16.5rem) {
    dl {
      grid-template-columns: repeat(3, 1fr);
    }
  }
</style>

<script lang="ts">
  import { LEVELS } from '../../engine';
  import { bestTimes } from '../../store';
  import { clock, LEVEL_WORDS } from '../common/words';

  const times = bestTimes();
</script>

<h3 class="eyebrow">Best times without help</h3>
<dl>
  {#each LEVELS as level (level)}
    {const time = $derived(times[level])}
    <div>
      <dt class="muted">{LEVEL_WORDS[level].name}</dt>
      <dd>{time === undefined ? '–' : clock(time)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 8px;
  }
  dd {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
</style>

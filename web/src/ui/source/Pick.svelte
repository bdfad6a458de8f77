<!-- @component A list to filter and pick from, by hand or at random. -->
<script lang="ts" generics="T">
  import { inView } from '../common/scrolling';

  const MOST_SHOWN = 100;

  const { noun, items, onpick }: { noun: string; items: [name: string, item: T][]; onpick: (item: T) => void } =
    $props();
  let filter = $state('');

  const words = $derived(filter.toLowerCase().split(/\s+/));
  const kept = $derived(items.filter(([name]) => words.every((word) => name.toLowerCase().includes(word))));

  function pickAny() {
    const entry = kept[Math.floor(Math.random() * kept.length)];
    if (entry) onpick(entry[1]);
  }
</script>

<div class="stack" {@attach inView}>
  <div class="row">
    <input type="search" aria-label="Filter {noun}" placeholder="Filter {noun}" bind:value={filter} />
    <button class="button" disabled={kept.length === 0} onclick={pickAny}>Pick at random</button>
  </div>
  <p class="muted" role="status">
    {kept.length} of {items.length}
    {noun}{kept.length > MOST_SHOWN ? `; the first ${MOST_SHOWN} are listed` : ''}
  </p>
  <ul class="list" aria-label={noun}>
    {#each kept.slice(0, MOST_SHOWN) as entry (entry)}
      <li><button class="item" onclick={() => onpick(entry[1])}>{entry[0]}</button></li>
    {/each}
  </ul>
</div>

<style>
  input {
    flex: 1 1 8rem;
  }
  ul {
    max-height: min(230px, 45dvh);
    padding: 4px;
    overflow-y: auto;
  }
</style>

<script lang="ts">
  import { glossary, lessons, LEVELS, type PuzzleView } from '../../engine';
  import { capitalised, LEVEL_WORDS } from '../common/words';
  import LessonPage from './LessonPage.svelte';

  const { technique, onplay }: { technique: string | undefined; onplay: (puzzle: PuzzleView) => void } = $props();
  const all = lessons();
  const index = $derived(all.findIndex((lesson) => lesson.technique === technique));
  const lesson = $derived(all[index]);

  /** How far the list was scrolled when a lesson was opened from it, and the lesson that was open last. */
  let [listScroll, lastRead] = [0, ''];

  $effect(() => {
    if (lesson) lastRead = lesson.technique;
  });

  /** The focus scrolls further only if the player has gone on to a lesson that is out of sight. */
  function returnTo(link: HTMLAnchorElement) {
    if (link.hash !== `#learn/${lastRead}`) return;
    scrollTo(0, listScroll);
    link.focus();
  }
</script>

{#if lesson}
  {#key lesson}<LessonPage {lesson} next={all[index + 1]} {onplay} />{/key}
{:else}
  <div class="stack">
    <h1>Learn a technique</h1>
    <p class="lead">
      {all.length} lessons, from the first single to the longest chain. Each has a worked example and positions to practise
      on.
    </p>
    {#each LEVELS as level (level)}
      {const group = $derived(all.filter((lesson) => lesson.level === level))}
      {#if group.length > 0}
        <h2>{LEVEL_WORDS[level].name}</h2>
        <ul>
          {#each group as { technique, title, look_for } (technique)}
            <li class="card">
              <a href="#learn/{technique}" onclick={() => (listScroll = scrollY)} {@attach returnTo}>{title}</a>
              <p class="muted">{look_for}</p>
            </li>
          {/each}
        </ul>
      {/if}
    {/each}
    <h2>Words</h2>
    <dl>
      {#each glossary() as { word, meaning } (word)}<div>
          <dt>{capitalised(word)}</dt>
          <dd class="muted">{meaning}</dd>
        </div>{/each}
    </dl>
  </div>
{/if}

<style>
  .stack {
    max-width: 1080px;
    margin: auto;
    padding: 5dvh 16px 48px;
  }
  .lead {
    color: var(--muted);
  }
  h2 {
    margin-top: 20px;
  }
  ul,
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(240px, 100%), 1fr));
    gap: var(--gap);
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
  }
  li:hover {
    box-shadow: 0 0 0 2px var(--accent);
  }
  li p {
    display: -webkit-box;
    margin-top: 2px;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  a,
  dt {
    color: inherit;
    font-weight: 620;
    text-decoration: none;
  }
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
</style>

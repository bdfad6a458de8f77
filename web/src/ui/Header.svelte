<script lang="ts">
  import IconButton from './common/IconButton.svelte';

  const PAGES = { play: 'Play', solve: 'Solve', learn: 'Learn' };

  const { page, onhelp, onpreferences }: { page: keyof typeof PAGES; onhelp: () => void; onpreferences: () => void } =
    $props();
</script>

<svelte:head><title>{page === 'play' ? '' : `${PAGES[page]} · `}Ninefold</title></svelte:head>

<header>
  <span class="brand"><img src="./icon.svg" alt="" width="28" height="28" /><span>Ninefold</span></span>
  <nav aria-label="Pages">
    {#each Object.entries(PAGES) as [name, title] (name)}
      <a href="#{name}" aria-current={page === name ? 'page' : undefined}>{title}</a>
    {/each}
  </nav>
  <span class="end">
    <IconButton icon="help" label="Help" onclick={onhelp} />
    <IconButton icon="preferences" label="Preferences" onclick={onpreferences} />
  </span>
</header>

<style>
  header {
    container: header / inline-size;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    width: min(100%, 1120px);
    min-height: var(--bar);
    margin: 0 auto;
    padding: 0 4px 0 12px;
  }
  .brand,
  .end {
    flex: 1;
  }
  .brand {
    display: flex;
    gap: 10px;
    align-items: center;
    font-size: 1.125rem;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
  img {
    border-radius: 7px;
  }
  nav,
  .end {
    display: flex;
    justify-content: end;
  }
  a {
    padding: 0 14px;
    line-height: var(--touch);
    color: var(--muted);
    font-size: min(1rem, 6.6cqw);
    font-weight: 560;
    text-decoration: none;
  }
  a:hover,
  [aria-current] {
    color: var(--ink);
  }
  [aria-current] {
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 8px;
  }
  @container header (width < 34rem) {
    .brand {
      flex: none;
      margin-right: 4px;
    }
    .brand span {
      display: none;
    }
    a {
      padding-inline: 10px;
    }
  }
  @container header (width < 19.5rem) {
    .brand {
      display: none;
    }
    nav {
      margin-left: -6px;
    }
    a {
      padding-inline: 6px;
    }
    .end {
      --touch: 36px;
    }
  }
</style>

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
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    max-width: 1120px;
    height: var(--bar);
    margin: auto;
    padding: 0 4px 0 12px;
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
    padding: 10px 14px;
    color: var(--muted);
    font-weight: 560;
    text-decoration: none;
  }
  a:hover,
  [aria-current] {
    color: var(--ink);
  }
  [aria-current] {
    text-decoration: underline 2px var(--accent);
    text-underline-offset: 9px;
  }
  @media (width < 560px) {
    header {
      grid-template-columns: auto auto 1fr;
      column-gap: 4px;
    }
    .brand span {
      display: none;
    }
    a {
      padding-inline: 10px;
    }
  }
  @media (width < 340px) {
    header {
      --touch: 34px;
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      height: auto;
      padding-left: 6px;
    }
    .brand {
      display: none;
    }
    a {
      padding-inline: 6px;
    }
  }
</style>

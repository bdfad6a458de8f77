<script lang="ts">
  import Argument from '../common/Argument.svelte';
  import IconButton from '../common/IconButton.svelte';
  import LessonLink from '../common/LessonLink.svelte';
  import { sentence } from '../common/words';
  import { MISTAKE_NUDGE, type Hint } from './hint';

  const { hint, onadvance, onclose }: { hint: Hint; onadvance: () => void; onclose: () => void } = $props();
  const step = $derived(hint.steps[hint.index]?.step);
  const next = $derived(
    step
      ? { nudge: 'Name it', name: 'Show me', full: 'Apply' }[hint.stage]
      : hint.stage === 'full'
        ? 'Go back'
        : 'Show me',
  );
</script>

<section class="card" aria-label="Hint">
  <div class="top">
    <div class="grow">
      <p class="eyebrow">Hint{hint.steps.length > 1 ? ` · ${hint.index + 1} of ${hint.steps.length}` : ''}</p>
      <h2>
        {#if !step}A mistake{:else if hint.stage === 'nudge'}Where to look{:else}<LessonLink {step} />{/if}
      </h2>
    </div>
    <button class="button primary" onclick={onadvance}>{next}</button>
    <IconButton icon="close" label="Close the hint" onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long argument scrolls) -->
  <div class="stack" tabindex="0">
    {#if hint.stage !== 'full'}
      <p>{step?.nudge ?? MISTAKE_NUDGE}</p>
    {:else if step}
      <Argument {step} />
    {:else}
      {#each hint.mistakes as mistake (mistake)}<p>{sentence(mistake.text)}</p>{/each}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    margin-bottom: auto;
    flex-direction: column;
    min-height: 100px;
    padding: 10px 16px 0;
  }
  .top {
    display: flex;
    gap: 2px;
    align-items: center;
    margin: 0 -12px 5px 0;
  }
  h2 {
    font-size: 1.0625rem;
  }
  .stack {
    gap: 8px;
    margin: 0 -16px;
    padding: 3px 16px 14px;
    overflow-y: auto;
    outline-offset: -2px;
  }
  /* In a short panel the words keep their height, and push the tools below out of sight. */
  @container (height < 300px) {
    section {
      flex: none;
    }
    .top {
      position: sticky;
      top: -4px;
      background: var(--surface);
    }
  }
  @container (width < 300px) {
    .top .button {
      padding-inline: 8px;
    }
  }
</style>

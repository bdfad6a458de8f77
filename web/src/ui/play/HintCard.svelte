<script lang="ts">
  import type { HintStage } from '../../engine';
  import Argument from '../common/Argument.svelte';
  import IconButton from '../common/IconButton.svelte';
  import LessonLink from '../common/LessonLink.svelte';

  /** A name of more characters is set smaller, to keep to two lines on a phone. */
  const LONG_NAME = 22;

  interface Props {
    hint: HintStage;
    /** Whether the words may be long, and so scroll in all the room that there is. */
    isExpanded: boolean;
    onadvance: () => void;
    onclose: () => void;
  }

  const { hint, isExpanded, onadvance, onclose }: Props = $props();
  const { progress, heading, technique, text, explained } = $derived(hint);
</script>

<div class={['room', { full: isExpanded }]}>
  <section class="card" aria-label="Hint">
    <div class="top">
      <div class="grow">
        {#if progress}<p class="eyebrow">{progress}</p>{/if}
        <h2 class={{ long: heading.length > LONG_NAME }}>
          {#if technique}<LessonLink step={{ technique, name: heading }} />{:else}{heading}{/if}
        </h2>
      </div>
      <button class="button primary" onclick={onadvance}>{hint.action_label}</button>
      <IconButton icon="close" label="Close the hint" onclick={onclose} />
    </div>
    {#key progress}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long argument scrolls) -->
      <div class="stack" role="group" aria-label="What the hint says" tabindex="0">
        {#if explained}
          <Argument step={explained.step} />
        {:else}
          {#each text.split('\n') as line (line)}<p>{line}</p>{/each}
        {/if}
      </div>
    {/key}
  </section>
</div>

<style>
  .room,
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  section {
    --inset: min(16px, 3.2cqw);
    padding: var(--gap) 0 0;
  }
  .top {
    display: flex;
    align-items: center;
    padding: 0 2px 0 var(--inset);
  }
  h2 {
    font-size: min(1.0625rem, 5.4cqw);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: min(0.9375rem, 4.1cqw);
  }
  .eyebrow {
    font-size: min(0.6875rem, 4cqw);
    line-height: 1.3;
  }
  button {
    min-width: 5.6em;
    margin-left: 4px;
    padding-inline: 8px;
    font-size: min(0.9375rem, 4.7cqw);
    white-space: nowrap;
  }
  .stack {
    gap: 8px;
    padding: 4px var(--inset) var(--gap);
    outline-offset: -2px;
  }
  .stack > p {
    font-size: 0.9375rem;
    line-height: 1.3;
  }
  /* An argument of any length scrolls under the buttons, in the room that there is. */
  @media screen {
    .full {
      contain: size;
      flex: 1;
      min-height: calc(56px + 6rem);
    }
    .full .stack {
      padding-bottom: 14px;
      overflow-y: auto;
      overscroll-behavior: contain;
      mask-image: linear-gradient(to top, transparent, black 14px);
    }
  }
</style>

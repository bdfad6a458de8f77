<!-- @component A modal dialog, open for as long as it is mounted. On a phone it is a sheet at the bottom. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';
  import TapGuard from './TapGuard.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();

  function open(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }
</script>

<dialog aria-label={title} closedby="any" {onclose} {@attach open}>
  <div class="top">
    <h2 class="grow">{title}</h2>
    <IconButton icon="close" label="Close" onclick={onclose} />
  </div>
  <div class="stack">{@render children()}</div>
  <TapGuard />
</dialog>

<style>
  dialog {
    width: min(520px, 100%);
    max-width: 100%;
    max-height: 94dvh;
    padding: 0;
    border: 0;
    border-radius: 20px;
    background: var(--surface);
    color: inherit;
    box-shadow: var(--floating);
    animation: rise 0.16s ease-out;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #0b0d1480;
  }
  .top {
    display: flex;
    align-items: center;
    padding: 12px 10px 4px 20px;
  }
  .stack {
    gap: 16px;
    padding: 4px 20px max(20px, env(safe-area-inset-bottom));
  }
  /* Close stays in reach while a long dialog is scrolled, unless the screen has no height to spare. */
  @media (height >= 520px) {
    dialog {
      scroll-padding-top: 60px;
    }
    .top {
      position: sticky;
      z-index: 1;
      top: 0;
      background: inherit;
    }
  }
  @media (width <= 520px) {
    dialog {
      margin-bottom: 0;
      border-radius: 20px 20px 0 0;
    }
  }
  /* A transform would carry the tap guard away from the finger. */
  @keyframes rise {
    from {
      inset-block: 16px -16px;
    }
  }
</style>

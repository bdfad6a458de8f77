<script lang="ts">
  import { notice } from './notices.svelte';
</script>

<div role="status">
  {#key notice.serial}
    {#if notice.isShown}
      <!-- A popover, so that it shows above a dialog too. -->
      <p class="toast" popover="manual" {@attach (toast) => toast.showPopover?.()}>{notice.text}</p>
    {:else}
      <p class="unseen">{notice.text}</p>
    {/if}
  {/key}
</div>

<style>
  div {
    position: fixed;
    top: 0;
  }
  .toast {
    position: fixed;
    inset: 8px 12px auto;
    width: fit-content;
    margin: 0 auto;
    border: 0;
    pointer-events: none;
    padding: 10px 16px;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--page);
    box-shadow: var(--floating);
    font-size: 0.9375rem;
  }
</style>

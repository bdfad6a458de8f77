<script lang="ts">
  import { notice } from './notices.svelte';
</script>

<div role="status">
  {#key notice.serial}<p class={notice.isShown ? 'toast' : 'unseen'}>{notice.text}</p>{/key}
</div>

<style>
  div {
    position: fixed;
    z-index: 5;
    inset: 8px 12px auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .toast {
    padding: 10px 16px;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--page);
    box-shadow: var(--floating);
    font-size: 0.9375rem;
  }
</style>

<!-- @component What came of a button in a dialog. It sticks to the dialog's lower edge, so it is in sight at any size. -->
<script lang="ts">
  const { text }: { text: string } = $props();
</script>

<p class={text ? 'shown' : 'unseen'} role="status">{text}</p>

<style>
  .shown {
    position: sticky;
    bottom: 8px;
    padding: 8px 14px;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--page);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>

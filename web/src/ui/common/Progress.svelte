<!-- @component Says that a task is taking a while, or why it failed. -->
<script lang="ts">
  import { inView } from './scrolling';
  import type { Task } from './task.svelte';

  /** Work that ends sooner goes unmentioned, so that nothing flickers. */
  const PATIENCE_MILLISECONDS = 200;

  const { task, doing }: { task: Task; doing: string } = $props();
  let isSlow = $state(false);

  $effect(() => {
    isSlow = false;
    if (!task.isBusy) return;
    const timer = setTimeout(() => (isSlow = true), PATIENCE_MILLISECONDS);
    return () => clearTimeout(timer);
  });
</script>

{#if task.problem}
  <p class="problem" role="alert" {@attach inView}>{task.problem}</p>
{:else if isSlow}
  <p class="muted" role="status">{doing}…</p>
{/if}

<script lang="ts">
  import Banner from './Banner.svelte';
  import { hasUpdate, takeUpdate } from './update.svelte';

  let isPutOff = $state(false);
</script>

{#if hasUpdate() && !isPutOff}
  <Banner text="A new version is ready.">
    <button class="button" onclick={takeUpdate}>Update</button>
    <button class="button" onclick={() => (isPutOff = true)}>Later</button>
  </Banner>
{/if}

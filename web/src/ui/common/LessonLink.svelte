<!-- @component A step's name, which leads to its lesson. -->
<script lang="ts">
  import type { Description } from '../../engine';

  const { step }: { step: Pick<Description, 'technique' | 'name'> } = $props();
</script>

<a href="#learn/{step.technique}" title="Open the lesson">{step.name}</a>

<style>
  a {
    text-decoration-thickness: 1px;
    text-underline-offset: 3px;
  }
</style>

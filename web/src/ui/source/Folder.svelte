<script lang="ts">
  import Pick from './Pick.svelte';
  import Picker from './Picker.svelte';

  const { onfile }: { onfile: (file: File) => void } = $props();
  let files = $state.raw<File[] | null>(null);

  const byName = (a: File, b: File) => a.name.localeCompare(b.name, undefined, { numeric: true });
</script>

<Picker
  label="Choose a folder"
  isFolder
  onfiles={(chosen) =>
    (files = chosen.filter(({ webkitRelativePath }) => !webkitRelativePath.includes('/.')).sort(byName))}
/>
{#if files}<Pick noun="files" items={files.map((file) => [file.name, file])} onpick={onfile} />{/if}

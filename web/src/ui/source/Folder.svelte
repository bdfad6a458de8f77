<!-- @component The files of a folder and of the folders in it, to pick from. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Progress from '../common/Progress.svelte';
  import { Task } from '../common/task.svelte';
  import { listChosen, listDropped, unreadable, type Listed } from './files';
  import Pick from './Pick.svelte';
  import Picker from './Picker.svelte';

  const { dropped, onpick }: { dropped: FileSystemDirectoryEntry | undefined; onpick: (file: Listed) => void } =
    $props();
  const task = new Task();
  let files = $state.raw<Listed[] | null>(null);

  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const show = (listing: Promise<Listed[]>) =>
    task.run(listing, (found) => (files = found.toSorted(([a], [b]) => compare(a, b))));

  onMount(() => {
    if (dropped) void show(listDropped(dropped).catch((cause) => Promise.reject(unreadable(dropped.name, cause))));
  });
</script>

<Picker
  label="Choose a folder, or drop one here"
  isFolder
  onfiles={(chosen) => show(Promise.resolve(listChosen(chosen)))}
/>
<Progress {task} doing="Listing the files" />
{#if files}{#key files}<Pick noun="files" items={files.map((file) => [file[0], file])} {onpick} />{/key}{/if}

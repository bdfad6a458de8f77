<!-- @component Gets a puzzle from the player: pasted, typed in, or from a file or a folder. -->
<script lang="ts" module>
  export const SOURCES = { paste: 'Paste', type: 'Type in', file: 'File', folder: 'Folder' };
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { read, type PuzzleView, type Reading } from '../../engine';
  import Progress from '../common/Progress.svelte';
  import { Task } from '../common/task.svelte';
  import { draft } from './draft.svelte';
  import Editor from './Editor.svelte';
  import { isFolder, readFile, type Dropped } from './files';
  import Folder from './Folder.svelte';
  import Picker from './Picker.svelte';
  import PuzzleList from './PuzzleList.svelte';

  interface Props {
    kind: keyof typeof SOURCES;
    verb: string;
    /** A file or a folder to open at once. */
    dropped: Dropped | undefined;
    onpuzzle: (puzzle: PuzzleView) => void;
  }

  const { kind, verb, dropped, onpuzzle }: Props = $props();
  const task = new Task();
  let reading = $state.raw<Reading | null>(null);

  function take(work: Promise<Reading>) {
    reading = null;
    void task.run(work, (found) => {
      if (found.puzzles.length === 1 && found.problems.length === 0) onpuzzle(found.puzzles[0]);
      else reading = found;
    });
  }

  // What was read in one way is not shown under another.
  $effect(() => {
    void kind;
    return () => {
      reading = null;
      task.drop();
    };
  });

  onMount(() => {
    if (kind === 'file' && dropped instanceof File) take(readFile(dropped));
  });
</script>

{#if kind === 'paste'}
  <textarea
    aria-label="Puzzle text"
    rows="6"
    class={{ rows: draft.text.trim().includes('\n') }}
    spellcheck="false"
    autocapitalize="off"
    placeholder="81 digits and dots, a grid, pencil marks, a link…"
    bind:value={draft.text}></textarea>
  <button class="button primary" disabled={!draft.text.trim()} onclick={() => take(read(draft.text))}>{verb}</button>
{:else if kind === 'type'}
  {#key draft.broken}<Editor {verb} ondone={(text) => take(read(text))} />{/key}
{:else if kind === 'file'}
  <Picker label="Choose a file, or drop one here" onfiles={([file]) => file && take(readFile(file))} />
{:else}
  <Folder dropped={isFolder(dropped) ? dropped : undefined} onpick={([path, file]) => take(readFile(file, path))} />
{/if}
<Progress {task} doing="Reading" />
{#if reading}<PuzzleList {reading} {onpuzzle} />{/if}

<style>
  /* The rows of a grid can be read only if they don't wrap. */
  .rows {
    height: min(18rem, 50dvh);
    white-space: pre;
  }
</style>

<!-- @component Gets a puzzle from the player: pasted, typed in, or from a file or a folder. -->
<script lang="ts" module>
  export const SOURCES = { paste: 'Paste', type: 'Type in', file: 'File', folder: 'Folder' };
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { messageOf, read, type Puzzle, type Reading } from '../../engine';
  import Progress from '../common/Progress.svelte';
  import { Task } from '../common/task.svelte';
  import { draft } from './draft.svelte';
  import Editor from './Editor.svelte';
  import Folder from './Folder.svelte';
  import Picker from './Picker.svelte';
  import Shelf from './Shelf.svelte';

  const LARGEST_MEGABYTES = 32;

  interface Props {
    kind: keyof typeof SOURCES;
    verb: string;
    /** A file to read at once. */
    dropped: File | undefined;
    onpuzzle: (puzzle: Puzzle) => void;
  }

  const { kind, verb, dropped, onpuzzle }: Props = $props();
  const task = new Task();
  let reading = $state.raw<Reading | null>(null);

  async function readFile(file: File) {
    try {
      if (file.size > LARGEST_MEGABYTES << 20) {
        throw new Error(`it is over ${LARGEST_MEGABYTES} MB; split it, or use the ninefold command`);
      }
      return await read(new Uint8Array(await file.arrayBuffer()));
    } catch (cause) {
      throw new Error(`“${file.name}” can’t be read: ${messageOf(cause)}`, { cause });
    }
  }

  function take(input: string | File) {
    reading = null;
    void task.run(typeof input === 'string' ? read(input) : readFile(input), (found) => {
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

  onMount(() => dropped && take(dropped));
</script>

{#if kind === 'paste'}
  <textarea
    aria-label="Puzzle text"
    rows="6"
    spellcheck="false"
    autocapitalize="off"
    placeholder="81 digits and dots, a grid, pencil marks, a link…"
    bind:value={draft.text}></textarea>
  <button class="button primary" disabled={!draft.text.trim()} onclick={() => take(draft.text)}>{verb}</button>
{:else if kind === 'type'}
  <Editor {verb} ondone={take} />
{:else if kind === 'file'}
  <Picker label="Choose a file, or drop one here" onfiles={([file]) => file && take(file)} />
{:else}
  <Folder onfile={take} />
{/if}
<Progress {task} doing="Reading" />
{#if reading}<Shelf {reading} {onpuzzle} />{/if}

<!-- @component Gets a puzzle from the player: pasted, typed in, or from a file or a folder. -->
<script lang="ts" module>
  export const SOURCES = { paste: 'Paste', type: 'Type in', file: 'File', folder: 'Folder' };
</script>

<script lang="ts">
  import { read, type Puzzle, type Reading } from '../../engine';
  import { Task } from '../common/task.svelte';
  import Editor from './Editor.svelte';
  import Folder from './Folder.svelte';
  import Picker from './Picker.svelte';
  import Shelf from './Shelf.svelte';

  const LARGEST_FILE = 32 << 20;

  const { kind, verb, onpuzzle }: { kind: keyof typeof SOURCES; verb: string; onpuzzle: (puzzle: Puzzle) => void } =
    $props();
  const task = new Task();
  let text = $state('');
  let reading = $state.raw<Reading | null>(null);

  async function readFile(file: File) {
    if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over 32 MB. Split it, or use the ninefold command`);
    return read(new Uint8Array(await file.arrayBuffer()));
  }

  function take(input: string | File) {
    reading = null;
    void task.run(typeof input === 'string' ? read(input) : readFile(input), (found) => {
      if (found.puzzles.length === 1 && found.problems.length === 0) onpuzzle(found.puzzles[0]);
      else reading = found;
    });
  }
</script>

{#if kind === 'paste'}
  <textarea
    aria-label="Puzzle text"
    rows="6"
    spellcheck="false"
    autocapitalize="off"
    placeholder="81 digits and dots, a grid, pencil marks, a link…"
    bind:value={text}></textarea>
  <button class="button primary" disabled={!text.trim()} onclick={() => take(text)}>{verb}</button>
{:else if kind === 'type'}
  <Editor {verb} ondone={take} />
{:else if kind === 'file'}
  <Picker label="Choose a file" onfiles={([file]) => file && take(file)} />
{:else}
  <Folder onfile={take} />
{/if}
{#if task.problem}<p class="problem" role="alert">{task.problem}</p>{/if}
{#if reading}<Shelf {reading} {onpuzzle} />{/if}

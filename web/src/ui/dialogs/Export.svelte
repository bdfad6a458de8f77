<script lang="ts">
  import { tick } from 'svelte';
  import { exportAs, linkTo, omissions, type Format, type GamePart } from '../../engine';
  import { download, downloadGame } from '../common/download';
  import { sentence } from '../common/words';
  import type { PlayState } from '../play/play-state.svelte';
  import Outcome from './Outcome.svelte';

  const FORMATS: Record<Format, { name: string; extension: string }> = {
    json: { name: 'Ninefold JSON', extension: 'json' },
    line: { name: 'One line', extension: 'txt' },
    sdm: { name: 'One line, with zeros', extension: 'sdm' },
    grid: { name: 'Text grid', extension: 'txt' },
    candidates: { name: 'Forum grid', extension: 'txt' },
    sdk: { name: 'SadMan', extension: 'sdk' },
    ss: { name: 'Simple Sudoku', extension: 'ss' },
    hodoku: { name: 'HoDoKu', extension: 'txt' },
    opensudoku: { name: 'OpenSudoku', extension: 'opensudoku' },
    sukaku: { name: 'Sukaku', extension: 'txt' },
    csv: { name: 'CSV', extension: 'csv' },
  };

  const { playState }: { playState: PlayState } = $props();
  const id = $props.id();
  let part = $state<GamePart>('position');
  let format = $state<Format>('json');
  let outcome = $state('');
  let copied = $state('');
  let box = $state<HTMLTextAreaElement>();

  /** A saved game is the position in JSON, with all the rest of the game beside it. */
  const isWholeGame = $derived(part === 'position' && format === 'json');
  const remark = $derived.by(() => {
    if (isWholeGame) return 'Keeps the whole game, to go on with in Ninefold.';
    if (part !== 'position') return `Holds the ${part} alone, without your work.`;
    return `Leaves out the ${new Intl.ListFormat('en-GB').format(omissions(playState.game.save(), format))}.`;
  });

  async function copy(text: string) {
    copied = text;
    try {
      await navigator.clipboard.writeText(text);
      outcome = 'Copied.';
    } catch {
      outcome = 'The clipboard is blocked. Copy the text from the box.';
      await tick();
      box?.select();
      box?.scrollIntoView({ block: 'center' });
    }
  }

  const clear = () => ([outcome, copied] = ['', '']);

  function exporting(use: (text: string) => unknown) {
    clear();
    try {
      if (isWholeGame) return void use(playState.game.save());
      const puzzle = part === 'solution' ? playState.reveal(part) : playState.game.puzzle(part);
      use(exportAs(puzzle.source, format));
    } catch (error) {
      outcome = sentence(error);
    }
  }
</script>

<h3 class="eyebrow">Print, share and export</h3>
<div class="pairs">
  <button class="button wide" disabled={playState.view.status === 'paused'} onclick={() => print()}>Print</button>
  <button class="button" onclick={() => copy(linkTo(playState.game.puzzle('givens')))}>Copy link</button>
  <button class="button" onclick={() => downloadGame(playState.game)}>Download game</button>
  <select aria-label="What to export" bind:value={part} onchange={clear}>
    <option value="position">Position</option>
    <option value="givens">Givens</option>
    <option value="solution" disabled={playState.view.hides_solution}>Solution</option>
  </select>
  <select aria-label="Format" aria-describedby={id} bind:value={format} onchange={clear}>
    {#each Object.entries(FORMATS) as [value, { name }] (value)}<option {value}>{name}</option>{/each}
  </select>
  <p class="muted wide" {id} aria-live="polite">{remark}</p>
  <button class="button" onclick={() => exporting(copy)}>Copy text</button>
  <button
    class="button"
    onclick={() => exporting((text) => download(`ninefold-${part}.${FORMATS[format].extension}`, text))}
  >
    Download file
  </button>
</div>
{#if copied}<textarea bind:this={box} readonly aria-label="Exported text" rows="3" value={copied}></textarea>{/if}
<Outcome text={outcome} />

<style>
  .wide {
    grid-column: 1 / -1;
  }
</style>

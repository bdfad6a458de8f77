<script lang="ts">
  import { onMount } from 'svelte';
  import { examine, firstPuzzle, freshPuzzle, Game, linkedText, read, type Examination, type Puzzle } from './engine';
  import { openSession, resumeSession, startSession, type Session } from './store';
  import { isForPage } from './ui/common/keys';
  import { sentence } from './ui/common/words';
  import HelpDialog from './ui/dialogs/HelpDialog.svelte';
  import NewGameDialog from './ui/dialogs/NewGameDialog.svelte';
  import PreferencesDialog from './ui/dialogs/PreferencesDialog.svelte';
  import Header from './ui/Header.svelte';
  import LearnPage from './ui/learn/LearnPage.svelte';
  import Notices from './ui/Notices.svelte';
  import { tell } from './ui/notices.svelte';
  import PlayPage from './ui/play/PlayPage.svelte';
  import { Table } from './ui/play/table.svelte';
  import { newSettings, preferences } from './ui/preferences.svelte';
  import SaveTrouble from './ui/SaveTrouble.svelte';
  import SolvePage from './ui/solve/SolvePage.svelte';

  const resumed = resumeSession();
  let table = $state.raw(resumed && new Table(resumed));
  let examination = $state.raw<Examination | null>(null);
  let dialog = $state<'new' | 'help' | 'preferences' | null>(null);
  /** A file that was dropped on the window, for the page or dialog that reads it. */
  let dropped = $state.raw<File>();
  let hash = $state(location.hash);

  const [section, technique] = $derived(hash.slice(1).split('/'));
  const page = $derived(section === 'solve' || section === 'learn' ? section : 'play');
  const close = () => ([dialog, dropped] = [null, undefined]);

  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });

  /** Turns to another game. */
  function sit(open: () => Session | null) {
    if (table?.isAtRisk && !confirm('The game that you are playing could not be saved. Leave it, and lose its moves?'))
      return;
    const session = open();
    close();
    if (!session) return tell('That game can’t be opened');
    table?.leave();
    table = new Table(session);
    if (page !== 'play') location.hash = 'play';
  }

  function start(source: string, settings = newSettings()) {
    try {
      sit(() => startSession(Game.start(source, settings)));
    } catch (error) {
      tell(error);
    }
  }

  const playAgain = ({ view }: Table) =>
    freshPuzzle(view.level).then((source) => start(source, newSettings(view.settings.is_contest)), tell);
  const play = ({ source }: Puzzle) => start(source);
  /** A lesson's position is about its candidates, so they are shown. */
  const playExercise = ({ source }: Puzzle) =>
    start(source, { ...newSettings(), notes: 'automatic', hides_notes: false });

  async function openLink(text: string) {
    // The address is dropped, so that a reload goes on with the game and doesn't start it again.
    history.replaceState(null, '', '#play');
    const found = await examine((await read(text)).puzzles[0]);
    if (found.level) return play(found.puzzle);
    examination = found;
    location.hash = 'solve';
  }

  async function route() {
    hash = location.hash;
    if (!dialog) dropped = undefined;
    scrollTo(0, 0);
    const text = linkedText(location.href);
    if (text !== null) await openLink(text).catch(tell);
    if (!table && page === 'play') table = new Table(startSession(Game.start(firstPuzzle(), newSettings())));
  }

  /** Left to itself, the browser would show the file in place of the game. */
  function ondrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    if (event.target instanceof HTMLInputElement && event.target.type === 'file') return;
    event.preventDefault();
    if (event.type !== 'drop') return;
    dropped = event.dataTransfer.files[0];
    if (page === 'solve') [dialog, examination] = [null, null];
    else dialog = 'new';
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === '?' && isForPage(event)) dialog = 'help';
  }

  onMount(() => void route());
</script>

<svelte:window onhashchange={route} {onkeydown} ondragover={ondrag} ondrop={ondrag} />

<Header {page} onhelp={() => (dialog = 'help')} onpreferences={() => (dialog = 'preferences')} />
<main>
  <SaveTrouble {table} />
  {#key page}<svelte:boundary>
      {#snippet failed(error)}<p class="problem" role="alert">
          This page has failed. {sentence(error)} Reload to try again.
        </p>{/snippet}
      {#if page === 'learn'}
        <LearnPage {technique} onplay={playExercise} />
      {:else if page === 'solve'}
        {const open = $derived(table?.isSecret ? null : table)}
        {#key dropped}<SolvePage
            bind:examination
            {dropped}
            current={open ? () => open.reveal('givens') : undefined}
            onplay={play}
          />{/key}
      {:else if table}
        {#key table}<PlayPage {table} onnew={() => (dialog = 'new')} onagain={() => table && playAgain(table)} />{/key}
      {/if}
    </svelte:boundary>{/key}
  <Notices />
</main>

{#if dialog === 'new'}
  {#key dropped}<NewGameDialog
      current={table?.id}
      {dropped}
      onstart={start}
      onresume={(id) => sit(() => openSession(id))}
      onclose={close}
    />{/key}
{:else if dialog === 'help'}
  <HelpDialog onclose={close} />
{:else if dialog === 'preferences'}
  <PreferencesDialog {table} onclose={close} />
{/if}

<script lang="ts">
  import { onMount } from 'svelte';
  import { examine, gameFrom, linkedText, newGame, read, type Examination, type Game, type Puzzle } from './engine';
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
  let hash = $state(location.hash);

  const [section, technique] = $derived(hash.slice(1).split('/'));
  const page = $derived(section === 'solve' || section === 'learn' ? section : 'play');
  const close = () => (dialog = null);

  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });

  function sit(session: Session | null) {
    if (session) table = new Table(session);
    else tell('That game can’t be opened');
    close();
  }

  function start(game: Game) {
    sit(startSession(game));
    if (page !== 'play') location.hash = 'play';
  }

  const play = (puzzle: Puzzle) => gameFrom(puzzle, newSettings()).then(start, tell);

  /** A lesson's position is about its candidates, so they are shown. */
  const playExercise = (puzzle: Puzzle) =>
    gameFrom(puzzle, { ...newSettings(), notes: 'automatic', hides_notes: false }).then(start, tell);

  function playAgain({ view }: Table) {
    newGame(view.level, newSettings(view.settings.is_contest)).then(start, tell);
  }

  /** Reading the explanation of one's own game is help. */
  function revealed(shown: Table): Puzzle {
    shown.change((game) => game.noteHelp());
    return shown.game.puzzle('givens');
  }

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
    scrollTo(0, 0);
    const text = linkedText(location.href);
    if (text !== null) await openLink(text).catch(tell);
    if (!table && page === 'play') await newGame('easy', newSettings()).then((game) => sit(startSession(game)), tell);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === '?' && isForPage(event)) dialog = 'help';
  }

  onMount(() => void route());
</script>

<svelte:window onhashchange={route} {onkeydown} />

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
        {const open = $derived(table?.view.settings.is_contest ? null : table)}
        <SolvePage bind:examination current={open ? () => revealed(open) : undefined} onplay={play} />
      {:else if table}
        {#key table}<PlayPage {table} onnew={() => (dialog = 'new')} onagain={() => table && playAgain(table)} />{/key}
      {/if}
    </svelte:boundary>{/key}
  <Notices />
</main>

{#if dialog === 'new'}
  <NewGameDialog current={table?.id} onstart={start} onresume={(id) => sit(openSession(id))} onclose={close} />
{:else if dialog === 'help'}
  <HelpDialog onclose={close} />
{:else if dialog === 'preferences'}
  <PreferencesDialog {table} onclose={close} />
{/if}

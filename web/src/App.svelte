<script lang="ts">
  import { onMount } from 'svelte';
  import { firstPuzzle, freshPuzzle, Game, linkedText, type Examination, type PuzzleView } from './engine';
  import { openSession, resumeSession, startSession, watchStorage, type Session } from './store';
  import { isForPage, keyOf } from './ui/common/keys';
  import { sentence } from './ui/common/words';
  import HelpDialog from './ui/dialogs/HelpDialog.svelte';
  import NewGameDialog from './ui/dialogs/NewGameDialog.svelte';
  import PreferencesDialog from './ui/dialogs/PreferencesDialog.svelte';
  import Header from './ui/Header.svelte';
  import LearnPage from './ui/learn/LearnPage.svelte';
  import LinkPage from './ui/LinkPage.svelte';
  import Notices from './ui/Notices.svelte';
  import { tell } from './ui/notices.svelte';
  import PlayPage from './ui/play/PlayPage.svelte';
  import { PlayState } from './ui/play/play-state.svelte';
  import { newSettings, preferences } from './ui/preferences.svelte';
  import SaveTrouble from './ui/SaveTrouble.svelte';
  import SolvePage from './ui/solve/SolvePage.svelte';
  import { solveState } from './ui/solve/solve-state.svelte';
  import { droppedItem, type Dropped } from './ui/source/files';
  import UpdateOffer from './ui/UpdateOffer.svelte';

  const resumed = resumeSession();
  let playState = $state.raw(resumed && new PlayState(resumed));
  let dialog = $state<'new' | 'help' | 'preferences' | null>(null);
  /** A file or a folder that was dropped on the window, for the page or dialog that reads it. */
  let dropped = $state.raw<Dropped>();
  let hash = $state(location.hash);

  const [section, technique] = $derived(hash.slice(1).split('/'));
  const page = $derived(section === 'solve' || section === 'learn' ? section : 'play');
  const link = $derived(linkedText(hash));
  const close = () => ([dialog, dropped] = [null, undefined]);

  $effect(() => {
    document.documentElement.dataset.theme = preferences.theme;
  });

  /** A link's address is replaced, so that neither a reload nor the Back button opens the link again. */
  function turnTo(name: typeof page) {
    if (link === null) location.hash = name;
    else history.replaceState(null, '', (hash = `#${name}`));
  }

  function switchGame(open: () => Session | null) {
    if (
      playState?.isAtRisk &&
      !confirm('The game that you are playing could not be saved. Leave it, and lose its moves?')
    )
      return;
    const session = open();
    close();
    if (!session) return tell('That game can’t be opened');
    playState?.leave();
    playState = new PlayState(session);
    playState.introduce();
    if (page !== 'play' || link !== null) turnTo('play');
  }

  const resume = (id: string) => (id === playState?.id ? turnTo('play') : switchGame(() => openSession(id)));

  function start(source: string, settings = newSettings()) {
    try {
      switchGame(() => startSession(Game.start(source, settings)));
    } catch (error) {
      tell(error);
    }
  }

  const playAgain = ({ view }: PlayState) =>
    freshPuzzle(view.level).then((source) => start(source, newSettings(view.settings.is_contest)), tell);
  const play = ({ source }: PuzzleView) => start(source);
  /** A lesson's position is about its candidates, so they are shown. */
  const playExercise = ({ source }: PuzzleView) =>
    start(source, { ...newSettings(), notes: 'automatic', hides_notes: false });

  const retry = (lost: PlayState) => switchGame(() => startSession(lost.game.secondAttempt()));

  function diagnose(broken: Examination) {
    solveState.open(broken);
    turnTo('solve');
  }

  function route() {
    hash = location.hash;
    if (!dialog) dropped = undefined;
    if (link !== null) close();
    scrollTo(0, 0);
    if (playState || page !== 'play' || link !== null) return;
    playState = new PlayState(startSession(Game.start(firstPuzzle(), newSettings())));
  }

  /** Left to itself, the browser would show the file in place of the game. */
  function ondrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type !== 'drop') return;
    dropped = droppedItem(event.dataTransfer);
    dialog = page === 'solve' ? null : 'new';
    if (page === 'solve') solveState.open(null);
  }

  function onkeydown(event: KeyboardEvent) {
    if (keyOf(event) === '?' && isForPage(event)) dialog = 'help';
  }

  onMount(route);
  onMount(() => watchStorage(() => playState?.catchUp()));
</script>

<svelte:window onhashchange={route} {onkeydown} ondragover={ondrag} ondrop={ondrag} />

<Header {page} onhelp={() => (dialog = 'help')} onpreferences={() => (dialog = 'preferences')} />
<main>
  <SaveTrouble {playState} />
  <!-- An update reloads the page, so it waits until the game has been saved. -->
  {#if !playState?.isUnsaved}<UpdateOffer />{/if}
  {#key page}<svelte:boundary>
      {#snippet failed(error)}<p class="problem" role="alert">
          This page has failed. {sentence(error)} Reload to try again.
        </p>{/snippet}
      {#if link !== null}
        {#key link}<LinkPage text={link} {playState} onstart={start} onresume={resume} onbroken={diagnose} />{/key}
      {:else if page === 'learn'}
        <LearnPage {technique} onplay={playExercise} />
      {:else if page === 'solve'}
        {const open = $derived(playState?.view.hides_solution ? null : playState)}
        {#key dropped}<SolvePage
            {dropped}
            current={open ? () => open.reveal('givens') : undefined}
            onplay={play}
          />{/key}
      {:else if playState}
        {#key playState}<PlayPage
            {playState}
            onnew={() => (dialog = 'new')}
            onagain={() => playState && playAgain(playState)}
            onretry={() => playState && retry(playState)}
          />{/key}
      {/if}
    </svelte:boundary>{/key}
  <Notices />
</main>

{#if dialog === 'new'}
  <NewGameDialog current={playState?.id} {dropped} onstart={start} onresume={resume} onclose={close} />
{:else if dialog === 'help'}
  <HelpDialog onclose={close} />
{:else if dialog === 'preferences'}
  <PreferencesDialog {playState} onclose={close} />
{/if}

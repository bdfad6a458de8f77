import { mount } from 'svelte';
import App from './App.svelte';
import { fillPuzzleCache, loadEngine } from './engine';
import { keepFocus } from './ui/common/focus';
import { sentence } from './ui/common/words';
import './ui/style.css';
import { watchForUpdates } from './ui/update.svelte';

/** Puzzles are made ahead only once the first page has had the processor to itself. */
const CACHE_DELAY_MILLISECONDS = 500;

const splash = document.querySelector('#splash');

loadEngine().then(
  () => {
    splash?.remove();
    keepFocus();
    mount(App, { target: document.body });
    // Where service workers are missing or blocked, each visit fetches the newest version anyway.
    watchForUpdates().catch(() => undefined);
    setTimeout(fillPuzzleCache, CACHE_DELAY_MILLISECONDS);
  },
  (error: unknown) => splash?.replaceChildren(`Ninefold could not start. ${sentence(error)} Reload to try again.`),
);

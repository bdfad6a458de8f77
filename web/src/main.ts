import { mount } from 'svelte';
import App from './App.svelte';
import { loadEngine } from './engine';
import { sentence } from './ui/common/words';
import './ui/style.css';

const splash = document.querySelector('#splash');

loadEngine().then(
  () => {
    splash?.remove();
    mount(App, { target: document.body });
  },
  (error: unknown) => splash?.replaceChildren(`Ninefold could not start. ${sentence(error)} Reload to try again.`),
);

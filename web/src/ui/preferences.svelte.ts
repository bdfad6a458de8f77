import type { Settings } from '../engine';
import { loadPreferences, savePreferences } from '../store';
import { tell } from './notices.svelte';

const DEFAULTS = {
  theme: 'system' as 'system' | 'light' | 'dark',
  notes: 'by-hand' as Settings['notes'],
  checking: 'clashes' as Settings['checking'],
  hidesNotes: false,
  isDigitFirst: false,
  highlightsDigit: true,
  shadesPeers: true,
  showsClock: true,
};

export const preferences = $state(loadPreferences(DEFAULTS));

export function prefer(change: Partial<typeof DEFAULTS>) {
  Object.assign(preferences, change);
  if (!savePreferences(change)) tell('That preference could not be saved, so it lasts until you close this page.');
}

/** Takes up the preferences that a backup has brought. */
export function reloadPreferences() {
  Object.assign(preferences, loadPreferences(preferences));
}

/** The settings for a new game. */
export function newSettings(isContest = false): Settings {
  return {
    notes: preferences.notes === 'automatic' ? 'automatic' : 'by-hand',
    checking: (['off', 'solution'] as const).find((known) => known === preferences.checking) ?? 'clashes',
    hides_notes: preferences.hidesNotes,
    is_contest: isContest,
  };
}

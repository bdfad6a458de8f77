<script lang="ts">
  import type { Settings } from '../../engine';
  import Choice from '../common/Choice.svelte';
  import Dialog from '../common/Dialog.svelte';
  import Switch from '../common/Switch.svelte';
  import type { PlayState } from '../play/play-state.svelte';
  import { newSettings, prefer, preferences } from '../preferences.svelte';
  import Backup from './Backup.svelte';

  const { playState, onclose }: { playState: PlayState | null; onclose: () => void } = $props();
  const settings = $derived(playState?.view.settings ?? newSettings());

  /** Changes this game, and those to come. */
  function set(change: Partial<Settings>, preference: Partial<typeof preferences>) {
    playState?.change((game) => game.setSettings({ ...settings, ...change }));
    prefer(preference);
  }
</script>

<Dialog title="Preferences" {onclose}>
  <h3 class="eyebrow">Notes</h3>
  <Choice
    label="Notes"
    options={{ 'by-hand': 'By hand', automatic: 'Automatic' }}
    value={settings.notes}
    disabled={settings.is_contest}
    onchange={(notes) => set({ notes }, { notes })}
  />
  <p class="muted">Automatic notes are help, so they set no best time.</p>
  <h3 class="eyebrow">Checking</h3>
  <Choice
    label="Checking"
    options={{ off: 'Off', clashes: 'Clashes', solution: 'Solution' }}
    value={settings.checking}
    disabled={settings.is_contest}
    onchange={(checking) => set({ checking }, { checking })}
  />
  <h3 class="eyebrow">Theme</h3>
  <Choice
    label="Theme"
    options={{ system: 'System', light: 'Light', dark: 'Dark' }}
    value={preferences.theme}
    onchange={(theme) => prefer({ theme })}
  />
  <Switch
    label="Hide notes"
    detail="They are kept, out of sight"
    checked={settings.hides_notes}
    onchange={(hides) => set({ hides_notes: hides }, { hidesNotes: hides })}
  />
  <Switch
    label="Digit first"
    detail="Choose a digit, then tap its cells"
    checked={preferences.isDigitFirst}
    onchange={(isDigitFirst) => prefer({ isDigitFirst })}
  />
  <Switch
    label="Highlight the digit"
    detail="In cells and in notes"
    checked={preferences.highlightsDigit}
    onchange={(highlightsDigit) => prefer({ highlightsDigit })}
  />
  <Switch
    label="Shade houses"
    detail="The cursor’s row, column and box"
    checked={preferences.shadesPeers}
    onchange={(shadesPeers) => prefer({ shadesPeers })}
  />
  <Switch
    label="Show the clock"
    detail="It runs either way"
    checked={preferences.showsClock}
    onchange={(showsClock) => prefer({ showsClock })}
  />
  <Backup {playState} />
</Dialog>

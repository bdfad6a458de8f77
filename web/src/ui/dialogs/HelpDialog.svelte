<script lang="ts">
  import Dialog from '../common/Dialog.svelte';
  import { SHORTCUTS } from '../play/shortcuts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Help" {onclose}>
  <p>Fill the grid so that each row, column and box holds 1 to 9 once. Choose a cell, then a digit.</p>
  <p>
    <b>Note</b> pencils in a candidate, and <b>Ban</b> strikes one out. In <b>Colour</b>, a digit colours that
    candidate. A digit pressed on a given is highlighted all over the board.
  </p>
  <p>
    <b>Hint</b> first says where to look, then names the technique, then draws it. A solid arrow reads “if not this, then
    that”, and a dashed one “if this, then not that”. r2c5 is row 2, column 5.
  </p>
  <p>
    Stuck on a puzzle from a newspaper? Choose <b>New</b>, then <b>Type in</b>, and copy its printed digits. Add your
    own on the board, and ask for a hint. The technique’s name in a hint leads to its lesson.
  </p>
  <p>
    Every move is saved on this device. Unfinished games wait under <b>New</b>. A browser may erase them, so
    <b>Preferences</b> can back everything up to a file.
  </p>
  <h3 class="eyebrow">Keys</h3>
  <dl>
    {#each SHORTCUTS as [keys, meaning] (keys)}<dt><kbd>{keys}</kbd></dt>
      <dd>{meaning}</dd>{/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 6px 16px;
    font-size: 0.875rem;
  }
  kbd {
    padding: 2px 8px;
    border-radius: 6px;
    background: var(--sunken);
    font: inherit;
    font-weight: 560;
    white-space: nowrap;
  }
</style>

<script lang="ts" module>
  const RING = 'M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0';
  const PATHS = {
    undo: 'M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H10',
    redo: 'm16 5 4 4-4 4m4-4H9.5a5 5 0 0 0 0 10H14',
    erase: 'M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5',
    hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4',
    more: 'M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0',
    close: 'm6 6 12 12M18 6 6 18',
    pause: 'M9 6v12m6-12v12',
    play: 'M8 5v14l11-7z',
    help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3.2v.1`,
    preferences:
      'M4 8h9m5 0h2M4 16h2m5 0h9M13 8a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M6 16a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0',
    back: 'm14 6-6 6 6 6',
    forward: 'm10 6 6 6-6 6',
    done: 'm5 13 4.5 4.5L19 7',
  };

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: var(--icon, 22px);
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

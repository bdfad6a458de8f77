<script lang="ts">
  import Icon, { type IconName } from './Icon.svelte';

  const {
    icon,
    label,
    onclick,
    disabled = false,
  }: { icon: IconName; label: string; onclick: () => void; disabled?: boolean } = $props();
</script>

<!-- With `aria-disabled`, a button that is pressed until it has nothing left to do keeps the focus. -->
<button
  type="button"
  class="button quiet"
  aria-label={label}
  title={label}
  aria-disabled={disabled}
  onclick={disabled ? undefined : onclick}
>
  <Icon name={icon} />
</button>

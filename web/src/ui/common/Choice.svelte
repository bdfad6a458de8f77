<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="T extends string">
  interface Props {
    label: string;
    /** The name of each value. */
    options: Record<T, string>;
    value: T;
    disabled?: boolean;
    onchange: (value: T) => void;
  }

  const { label, options, value, disabled = false, onchange }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label}>
  {#each Object.keys(options) as T[] as option (option)}
    <label>
      <input type="radio" {name} {disabled} checked={option === value} onchange={() => onchange(option)} />
      {options[option]}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    min-height: calc(var(--touch) - 6px);
    padding: 0 4px;
    border-radius: 9px;
    color: var(--muted);
    font-size: min(0.875rem, 6.2vw);
    font-weight: 560;
    white-space: nowrap;
    user-select: none;
  }
  input {
    position: absolute;
    inset: -3px 0;
    width: 100%;
    height: calc(100% + 6px);
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
    outline-offset: -2px;
  }
  label:has(:checked) {
    background: light-dark(var(--surface), #3b4258);
    box-shadow: var(--raised);
    color: var(--ink);
    font-weight: 650;
  }
  label:has(:disabled) {
    opacity: 0.5;
  }
  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 2px solid;
    }
  }
</style>

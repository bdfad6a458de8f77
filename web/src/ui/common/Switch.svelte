<script lang="ts">
  const {
    label,
    detail,
    checked,
    onchange,
  }: { label: string; detail: string; checked: boolean; onchange: (checked: boolean) => void } = $props();
  const id = $props.id();
</script>

<div>
  <span class="grow"><label for={id}>{label}</label><span class="muted" id="{id}-detail">{detail}</span></span>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby="{id}-detail"
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</div>

<style>
  div {
    display: flex;
    gap: 16px;
    align-items: center;
  }
  label {
    display: block;
    font-weight: 560;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 48px;
    height: 28px;
    margin: 0;
    border-radius: 14px;
    appearance: none;
    background: radial-gradient(circle, var(--surface) 10px, transparent 11px) left / 28px no-repeat
      light-dark(#8b90a0, #7e879f);
    cursor: pointer;
    transition: background-position 0.12s;
  }
  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
  @media (forced-colors: active) {
    input {
      appearance: auto;
    }
  }
</style>

<script lang="ts">
  const {
    label,
    isFolder = false,
    onfiles,
  }: { label: string; isFolder?: boolean; onfiles: (files: File[]) => void } = $props();

  function take(input: HTMLInputElement) {
    onfiles([...(input.files ?? [])]);
    // So that the same file can be chosen again.
    input.value = '';
  }
</script>

<label>
  {label}
  <input type="file" webkitdirectory={isFolder} onchange={(event) => take(event.currentTarget)} />
</label>

<style>
  label {
    position: relative;
    padding: 32px;
    border: 2px dashed var(--line);
    border-radius: var(--radius);
    color: var(--accent);
    font-weight: 600;
    text-align: center;
  }
  label:hover,
  label:focus-within {
    border-color: var(--accent);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>

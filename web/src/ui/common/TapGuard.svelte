<!--
  @component Catches the second half of a double tap. Mount it along with whatever rearranges the page: if a tap did
  that, the spot under the finger takes no other for a moment. The keyboard and the rest of the page work at once.
-->
<script lang="ts" module>
  const DOUBLE_TAP_MILLISECONDS = 500;

  let lastTap = $state.raw<MouseEvent>();
  let timer: ReturnType<typeof setTimeout>;

  function remember(click: MouseEvent) {
    // A click that a key made has no count, and no place.
    if (click.detail === 0) return;
    // A tap that is caught keeps the guard up, since a third may follow.
    if (!(click.target instanceof Element && click.target.matches('.tap-guard'))) lastTap = click;
    clearTimeout(timer);
    timer = setTimeout(() => (lastTap = undefined), DOUBLE_TAP_MILLISECONDS);
  }

  addEventListener('click', remember, { capture: true });
</script>

<script lang="ts">
  const cause = lastTap;
</script>

{#if cause && cause === lastTap}
  <!-- A press would otherwise take the focus from where the first tap has put it. -->
  <div
    class="tap-guard"
    role="presentation"
    style:left="{cause.clientX}px"
    style:top="{cause.clientY}px"
    onmousedown={(event) => event.preventDefault()}
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 2;
    width: 80px;
    height: 80px;
    translate: -50% -50%;
    touch-action: manipulation;
  }
</style>

// When the control that has the focus is disabled, hidden or removed, browsers drop the focus, and someone who uses a
// keyboard or a screen reader has to start again from the top of the page.

const isShown = (element: Element) => element.getClientRects().length > 0;

/** Focuses the cursor of the board that is being filled in, or else the nearest of these ancestors that remains. */
function refocus(ancestors: HTMLElement[]) {
  const scope = document.querySelector('dialog[open]') ?? document;
  const heir = scope.querySelector<HTMLElement>('[role=gridcell][aria-selected=true]') ?? ancestors.find(isShown);
  if (!heir || heir === document.body) return;
  if (heir.tabIndex < 0) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

/** Hands the focus on whenever it would be dropped, on every page and in every dialog. */
export function keepFocus() {
  let path: HTMLElement[] = [];

  function check() {
    const [control, ...ancestors] = path;
    if (!control || (isShown(control) && !control.matches(':disabled'))) return;
    if (document.activeElement === control || document.activeElement === document.body) refocus(ancestors);
  }

  // An element that is hidden or removed shrinks to nothing.
  const [size, attributes] = [new ResizeObserver(check), new MutationObserver(check)];
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
    size.disconnect();
    attributes.disconnect();
    if (!path[0]) return;
    size.observe(path[0]);
    attributes.observe(path[0], { attributeFilter: ['disabled'] });
  });
}

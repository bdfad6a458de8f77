// New versions of the site.
//
// The service worker fetches a new version in the background. It waits until the player takes it or closes every window.
// Taking it reloads only that window: the others play on, and are offered it in turn.

/** The service worker of a version that is newer than this page. */
let newer = $state.raw<ServiceWorker | null>(null);

export const hasUpdate = () => newer !== null;

export async function watchForUpdates(): Promise<void> {
  // Once a version is active, any worker that is installed is that of a later one.
  const registration = await navigator.serviceWorker.ready;
  function follow() {
    const worker = registration.installing;
    worker?.addEventListener('statechange', () => {
      if (worker.state === 'installed') newer = worker;
    });
  }
  newer = registration.waiting;
  follow();
  registration.addEventListener('updatefound', follow);
  // The browser looks for a new version only when a page loads, and an installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(() => undefined);
  });
}

export function takeUpdate(): void {
  // Another window may have made it the active version already.
  if (newer?.state !== 'installed') return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  newer.postMessage({ type: 'SKIP_WAITING' });
}

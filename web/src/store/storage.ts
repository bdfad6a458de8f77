// The browser's storage, which may be blocked or full. Nothing here throws.

const PREFIX = 'ninefold:';

export function load(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** The fields of a stored object, or none if it is anything else. */
export function loadFields(key: string): Record<string, unknown> {
  return fieldsOf(load(key));
}

export function fieldsOf(json: string | null): Record<string, unknown> {
  try {
    return { ...(JSON.parse(json ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** Says whether it worked. */
export function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** Says whether it worked. */
export function storeFields(key: string, fields: object): boolean {
  return store(key, JSON.stringify(fields));
}

export function remove(key: string): void {
  if (load(key) !== null) localStorage.removeItem(PREFIX + key);
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}

/** Calls back when another window may have written to the storage. Returns the function that stops it. */
export function watchStorage(onchange: () => void): () => void {
  const watching = new AbortController();
  // A window that was frozen in the background, or kept for the Back button, has missed its storage events.
  for (const type of ['storage', 'visibilitychange', 'pageshow']) {
    addEventListener(type, onchange, { signal: watching.signal });
  }
  return () => watching.abort();
}

let persistence: Promise<boolean> | undefined;

/**
 * Asks the browser not to erase the storage by itself, and says whether it has agreed. Firefox puts the question to the
 * player, so it is asked at most once a visit.
 */
export function requestPersistence(): Promise<boolean> {
  // A page that is served over plain HTTP has no `navigator.storage`.
  return (persistence ??= (async () => navigator.storage.persist())().catch(() => false));
}

/** What this window stored for itself, perhaps before it was reloaded. */
export function loadForWindow(key: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function storeForWindow(key: string, text: string): void {
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // A reload then starts as a new window does.
  }
}

/** The game that this window had before it was reloaded. */
export const windowGame = () => loadForWindow('game');

export const setWindowGame = (id: string) => storeForWindow('game', id);

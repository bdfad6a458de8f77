// The browser's storage, which may be blocked or full. Reading never throws; writing does.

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

export function store(key: string, text: string): void {
  localStorage.setItem(PREFIX + key, text);
}

/** Says whether it worked. */
export function tryStore(key: string, value: unknown): boolean {
  try {
    store(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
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

/** The game that this window had before it was reloaded. */
export function windowGame(): string | null {
  try {
    return sessionStorage.getItem(`${PREFIX}game`);
  } catch {
    return null;
  }
}

export function setWindowGame(id: string): void {
  try {
    sessionStorage.setItem(`${PREFIX}game`, id);
  } catch {
    // A reload then resumes the game that was played last in any window.
  }
}

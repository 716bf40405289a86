// What the site keeps in a browser is a stored format: every later release must read what this one writes.
// It is JSON, under keys that begin with `turnwise/` and a version.
import { onMounted, onUnmounted } from 'vue';

const PREFIX = 'turnwise/';

function storeIn(area: 'localStorage' | 'sessionStorage') {
  /** A browser may forbid storage, or have no room left. */
  function attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(globalThis[area]);
    } catch {
      return undefined;
    }
  }
  return {
    /** Undefined where the value is missing or damaged. */
    read: (key: string): unknown => attempt((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? '')),
    /** Returns whether the browser has kept it. */
    write: (key: string, value: unknown): boolean =>
      attempt((storage) => {
        storage.setItem(PREFIX + key, JSON.stringify(value));
        return true;
      }) ?? false,
    remove: (key: string): void => attempt((storage) => storage.removeItem(PREFIX + key)),
    /** The rest of each key that begins with `folder`. */
    namesIn: (folder: string): string[] =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(PREFIX + folder))
        .map((key) => key.slice((PREFIX + folder).length)),
  };
}

/** Shared by every tab, and kept for good. */
export const browserStore = storeIn('localStorage');
/** One tab's own. It outlives a reload. */
export const tabStore = storeIn('sessionStorage');

/** Calls `refresh` once mounted, and whenever another tab may have written. A page that Back restores heard nothing. */
export function followStorage(refresh: () => void): void {
  const events = ['storage', 'pageshow'];
  onMounted(() => {
    for (const name of events) addEventListener(name, refresh);
    refresh();
  });
  onUnmounted(() => {
    for (const name of events) removeEventListener(name, refresh);
  });
}

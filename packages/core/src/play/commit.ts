import { enablePatches, freeze, Immer } from 'immer';
import type { State } from '../spec/game-spec';

/** One change to a state: an Immer patch, with the value that it replaced. */
export interface Change {
  /** `'add'` and `'remove'` happen only in lists. */
  readonly op: 'replace' | 'add' | 'remove';
  /** The place in the state, as in `['party', 0, 'hp']`. */
  readonly path: (string | number)[];
  /** The new value. */
  readonly value?: unknown;
  /** The old value. */
  readonly before?: unknown;
}

let immer: Immer | undefined;

export function frozenCopy<T>(value: T): T {
  return freeze(plainCopy(value), true);
}

/** Unlike `structuredClone` it reads through a proxy, and unlike JSON it keeps the NaN that a finished state may hold. */
function plainCopy<T>(value: T): T {
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(plainCopy) as T;
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, plainCopy(part)])) as T;
}

/**
 * Turns a rule's result into the next frozen state, sharing what did not change. Rules run on a plain copy and not on
 * the draft, so that Immer never freezes an array of the user's own that a rule assigned.
 */
export function commit(before: State, after: State): { state: State; changes: Change[] } {
  if (!immer) enablePatches();
  immer ??= new Immer({ autoFreeze: true });
  const [state, patches] = immer.produceWithPatches(before, (draft) => assignChanges(draft, after));
  const changes = patches.map((patch) => {
    const old = patch.path.reduce<unknown>((part, key) => (part as State | undefined)?.[key], before);
    return old === undefined ? patch : { ...patch, before: old };
  });
  return { state, changes: changes.sort((a, b) => inOrderOfFields(before, a, b)) };
}

/** Immer lists nested changes last to first. Removals from one list keep their order, which applying them needs. */
function inOrderOfFields(state: State, a: Change, b: Change): number {
  let parent = state;
  let depth = 0;
  while (a.path[depth] === b.path[depth]) parent = parent[a.path[depth++]] as State;
  const place = ({ op, path }: Change) => {
    if (op === 'remove' && depth === path.length - 1) return Number.MAX_SAFE_INTEGER;
    return Array.isArray(parent) ? Number(path[depth]) : Object.keys(parent).indexOf(String(path[depth]));
  };
  return place(a) - place(b);
}

function assignChanges(draft: State, after: State): void {
  if (Array.isArray(draft) && Array.isArray(after) && draft.length > after.length) draft.splice(after.length);
  for (const [key, value] of Object.entries(after)) {
    const old = draft[key];
    if (isContainer(old) && isContainer(value)) assignChanges(old, value);
    // Adding 0 turns -0 into 0.
    else if (old !== value) draft[key] = typeof value === 'number' ? value + 0 : plainCopy(value);
  }
}

function isContainer(value: unknown): value is State {
  return typeof value === 'object' && value !== null;
}

import { enablePatches, Immer, isDraftable } from 'immer';
import { isPlain } from '../spec/contents';
import type { Encoding } from '../spec/fields';
import type { State } from '../spec/game-spec';
import { fieldIn } from '../spec/opaque-fields';
import type { Rules } from '../spec/rules';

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

let immers: { readonly freezing: Immer; readonly plain: Immer } | undefined;

/** Unlike `structuredClone` it reads through a proxy, and unlike JSON it keeps the NaN that a finished state may hold. */
export function frozenCopy<T>(value: T, field: Encoding | undefined): T {
  // Adding 0 turns -0 into 0.
  if (typeof value === 'number') return (value + 0) as T;
  if (typeof value !== 'object' || value === null || field?.kind === 'opaque') return value;
  if (Array.isArray(value)) return Object.freeze(value.map((item, at) => frozenCopy(item, fieldIn(field, at)))) as T;
  const parts: State = {};
  for (const name of Object.keys(value)) parts[name] = frozenCopy((value as State)[name], fieldIn(field, name));
  return Object.freeze(parts) as T;
}

/**
 * Turns a rule's result into the next frozen state, sharing what did not change. Rules run on a plain copy and not on
 * the draft, so that Immer never freezes an array of the user's own that a rule assigned. An opaque value must stay the
 * very one that the rule assigned, so there Immer only lists the changes.
 */
export function commit(rules: Rules, before: State, after: State): { state: State; changes: Change[] } {
  if (!immers) enablePatches();
  immers ??= { freezing: new Immer({ autoFreeze: true }), plain: new Immer({ autoFreeze: false }) };
  const next = frozenCopy(after, rules.state);
  const immer = rules.opaque ? immers.plain : immers.freezing;
  const [shared, patches] = immer.produceWithPatches(before, (draft) =>
    assignChanges(draft, before, next, rules.opaque && new Set()),
  );
  const state = rules.opaque ? next : shared;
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

/** An opaque value may hold itself, so each of its parts is `entered` only once. */
function assignChanges(draft: State, before: State, after: State, entered?: Set<object>): void {
  entered?.add(after);
  if (Array.isArray(draft) && Array.isArray(after)) {
    if (draft.length > after.length) draft.splice(after.length);
  } else for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) delete draft[key];
  for (const key of Object.keys(after)) {
    const [old, value] = [before[key], after[key]];
    if (old === value) continue;
    const isAlike = isPlain(old) && isPlain(value) && Array.isArray(old) === Array.isArray(value);
    if (isAlike && isDraftable(old) && !entered?.has(value)) assignChanges(draft[key] as State, old, value, entered);
    else draft[key] = value;
  }
}

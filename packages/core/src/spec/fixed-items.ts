// The fixed items of an `each` are constants. A rule that keeps something on one makes the search's order matter.
import { AuditError } from './errors';
import type { ActionRule, Rules } from './rules';

/** Deeper than this, items most likely refer to each other. */
const MOST_DEPTH = 5;
const MOST_VALUES = 2 ** 14;
const END_OF_MEMBERS = Symbol();

/** Notes the first `most` values in each action's fixed items, and returns a test that throws if one has changed. */
export function watchItems({ actions }: Rules, most = MOST_VALUES): (() => void) | undefined {
  const listed = actions.filter(hasFixedList);
  if (listed.length === 0) return undefined;
  const read = ({ items, replies }: ActionRule) => contentsOf(replies ? [items, replies] : items, most);
  const before = listed.map(read);
  return () => {
    const changed = listed.find((action, at) => !sameContents(read(action), before[at]));
    if (changed) throw mutatedItem(changed.name);
  };
}

function hasFixedList({ items, replies }: ActionRule): boolean {
  return Array.isArray(items) || Array.isArray(replies);
}

/** The first plain values inside a value, in order. It looks into maps and sets. */
export function contentsOf(value: unknown, most = MOST_VALUES, contents: unknown[] = [], depth = 0): unknown[] {
  if (typeof value !== 'object' || value === null) contents.push(typeof value === 'function' || value);
  else if (depth < MOST_DEPTH) {
    const members = value instanceof Map || value instanceof Set ? [...value] : value;
    if (Array.isArray(members)) {
      for (let at = 0; at < members.length && contents.length < most; at++)
        contentsOf(members[at], most, contents, depth + 1);
    } else {
      for (const name in members) {
        const member = (members as Record<string, unknown>)[name];
        if (typeof member === 'number') contents.push(member);
        else contentsOf(member, most, contents, depth + 1);
        if (contents.length >= most) break;
      }
    }
    contents.push(END_OF_MEMBERS);
  }
  return contents;
}

export function sameContents(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !Object.is(a[at], b[at])) return false;
  return true;
}

export function mutatedItem(action: string): AuditError {
  const problem = `Action ${action} changes an item that is not part of the state, but rules must be pure. Keep whatever changes in a field.`;
  return new AuditError(problem);
}

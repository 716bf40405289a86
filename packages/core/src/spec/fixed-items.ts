// The fixed items of an `each` are constants. A rule that keeps something on one makes the search's order matter.
import { contentsOf, sameContents } from './contents';
import { AuditError } from './errors';
import type { ActionRule, Rules } from './rules';

/** Notes the first `most` values in each action's fixed items, and returns a test that throws if one has changed. */
export function watchItems({ actions }: Rules, most?: number): (() => void) | undefined {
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

export function mutatedItem(action: string): AuditError {
  const problem = `Action ${action} changes an item that is not part of the state, but rules must be pure. Keep whatever changes in a field.`;
  return new AuditError(problem);
}

// What a move changed, in words.
import { type Change, type State, type Step, showPath, showValue } from '@turnwise/core';
import { safeText } from './text';

const WIDTH = 48;
const SHORT_LIST = 24;

/** One value of a state. Text needs no quotes here. */
export function showPart(value: unknown): string {
  return safeText(typeof value === 'string' && value.trim() ? value : showValue(value));
}

/** One change, as in `hp 30 → 26`. */
export function showChange({ op, path, before, value }: Change): string {
  const what = { replace: `${showPart(before)} → ${showPart(value)}`, add: `+ ${showPart(value)}`, remove: 'removed' };
  return `${safeText(showPath(path))} ${what[op]}`;
}

/** All that a move changed, on as many lines as it takes. */
export function showChanges({ changes, state }: Step, before: State): string {
  // Taking one item out of a list shifts the rest, which reads better as one change.
  const phrases = changes.map((change) => {
    const path = change.path.slice(0, -1);
    const [old, now] = [partAt(before, path), partAt(state, path)];
    const isShortList = Array.isArray(now) && showValue(old).length <= SHORT_LIST;
    return showChange(isShortList ? { op: 'replace', path, before: old, value: now } : change);
  });
  return wrap([...new Set(phrases)]);
}

function partAt(state: State, path: Change['path']): unknown {
  return path.reduce<unknown>((part, key) => (part as State)[key], state);
}

/** Joins phrases with commas, and breaks lines only between them. */
function wrap(phrases: readonly string[]): string {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + phrase.length < WIDTH) lines[lines.length - 1] += `, ${phrase}`;
    else lines.push(phrase);
  }
  return lines.join(',\n');
}

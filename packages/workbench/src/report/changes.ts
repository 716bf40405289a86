// What a move changed, in words. Immer's patches compare a list place by place, so one removal shifts every later item.
import { type Encoding, type GameSpec, type State, showPath, showValue, TurnwiseError } from '@turnwise/core';
import { contentsText, isPlain, OpaqueFields } from '@turnwise/core/internal';
import { diffArrays } from 'diff';

type FieldPath = readonly (string | number)[];
/** An item, with its place in its own list. */
type IndexedItem = readonly [at: number, item: unknown];
type ItemMatch = readonly [before: IndexedItem | undefined, after: IndexedItem | undefined];

/** A list that is this short as text reads best whole. */
const SHORT_LIST = 24;

/** One value of a state. Text needs no quotes here. */
export function showPart(value: unknown): string {
  return typeof value === 'string' && value.trim() ? value : showValue(value);
}

/** Phrases such as `hp 30 → 26`. An item that was removed has its old place, and any other its new one. */
export function changesBetween(spec: GameSpec, before: State, after: State): string[] {
  const whole: Encoding = { kind: 'record', fields: spec.state };
  const opaque = OpaqueFields.of(whole);
  const [old, now] = [before, after].map((state) => opaque?.map(state, (value, { key }) => shown(value, key)) ?? state);
  return changesAt([], whole, old, now);
}

/** An opaque value whose contents cannot be read, such as an instance of a class, is shown by its key. */
function shown(value: unknown, key: ((value: never) => unknown) | undefined): unknown {
  try {
    contentsText(value);
    return value;
  } catch (error) {
    if (key && error instanceof TurnwiseError) return key(value as never);
    throw error;
  }
}

function changesAt(path: FieldPath, field: Encoding | undefined, before: unknown, after: unknown): string[] {
  if (isSame(before, after)) return [];
  const isShort = Array.isArray(before) && showValue(before).length <= SHORT_LIST && !before.some(isPlain);
  if (!isPlain(before) || !isPlain(after) || Array.isArray(before) !== Array.isArray(after) || isShort)
    return [`${showPath(path)} ${showPart(before)} → ${showPart(after)}`];
  if (!Array.isArray(before) || !Array.isArray(after)) {
    const fields = field?.kind === 'record' ? field.fields : {};
    return Object.keys({ ...before, ...after }).flatMap((name) =>
      changesAt([...path, name], fields[name], before[name], after[name]),
    );
  }
  const [old, now] = [[...before.entries()], [...after.entries()]];
  const members = isPlain(before[0]) ? Object.keys(before[0]).length : 1;
  const matches = field?.kind === 'array' ? inPlace(old, now) : align(old, now, members, Math.ceil(members / 2));
  const item = field && 'item' in field ? field.item : undefined;
  return matches.flatMap(([was, is]) => {
    if (was && is) return changesAt([...path, is[0]], item, was[1], is[1]);
    const [at, value] = (was ?? is) as IndexedItem;
    return `${showPath([...path, at])} ${was ? 'removed' : 'added'}: ${showPart(value)}`;
  });
}

/** Myers's diff, first of the items that share `alike` members, and then of those between them that share fewer. */
function align(old: IndexedItem[], now: IndexedItem[], alike: number, least: number): ItemMatch[] {
  if (alike < least || alike === 0) return inPlace(old, now);
  const comparator = ([, a]: IndexedItem, [, b]: IndexedItem): boolean => sharedMembers(a, b) >= alike;
  const matches: ItemMatch[] = [];
  let [from, to, oldAt, newAt] = [0, 0, 0, 0];
  const closeGap = () => matches.push(...align(old.slice(from, oldAt), now.slice(to, newAt), alike - 1, least));
  for (const { added, removed, count } of diffArrays(old, now, { comparator })) {
    if (added) newAt += count;
    else if (removed) oldAt += count;
    else {
      closeGap();
      for (let pair = 0; pair < count; pair++) matches.push([old[oldAt++], now[newAt++]]);
      [from, to] = [oldAt, newAt];
    }
  }
  closeGap();
  return matches;
}

/** As many before as after have changed where they stand. Otherwise the old have gone, and the new have come. */
function inPlace(old: IndexedItem[], now: IndexedItem[]): ItemMatch[] {
  if (old.length === now.length) return old.map((entry, at) => [entry, now[at]]);
  return [...old.map((entry): ItemMatch => [entry, undefined]), ...now.map((entry): ItemMatch => [undefined, entry])];
}

function sharedMembers(a: unknown, b: unknown): number {
  return isPlain(a) && isPlain(b)
    ? Object.keys(a).filter((name) => isSame(a[name], b[name])).length
    : Number(isSame(a, b));
}

function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && contentsText(a) === contentsText(b));
}

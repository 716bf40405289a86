import { safeLines } from '@turnwise/workbench/internal';

/** An item with more values than this is a part of the game's world, and no description of a move. */
const MOST_ITEM_VALUES = 1000;
const PIECE_LENGTH = 2 ** 16;

/** A value as JSON. That has no infinite numbers, so they become the strings "Infinity" and "-Infinity". */
export function toJson(value: unknown, indent?: number): string {
  const holders: unknown[] = [];
  function printable(this: unknown, key: string, part: unknown): unknown {
    holders.length = holders.lastIndexOf(this) + 1;
    // An opaque value may hold itself.
    if (typeof part === 'object' && holders.includes(part)) return null;
    const shown = spelt(key === 'item' ? printableItem(part) : part);
    if (typeof shown === 'object') holders.push(...(shown === part ? [part] : [part, shown]));
    return shown;
  }
  // JSON.stringify leaves direction characters and some controls raw. Spelt out, they parse to the same text.
  return safeLines(JSON.stringify(value, printable, indent));
}

/** An object as indented JSON, in pieces. Its last member is a list of any length, which is read as the pieces are. */
export function* piecesOfJson(members: object, name: string, list: Iterable<unknown> | undefined): Generator<string> {
  let text = toJson(members, 2);
  if (list) {
    text = `${text.slice(0, -2)},\n  "${name}": [`;
    let comma = '';
    for (const item of list) {
      text += comma + `\n${toJson(item, 2)}`.replaceAll('\n', '\n    ');
      comma = ',';
      if (text.length < PIECE_LENGTH) continue;
      yield text;
      text = '';
    }
    text += `${comma && '\n  '}]\n}`;
  }
  yield `${text}\n`;
}

function spelt(part: unknown): unknown {
  if (part instanceof Map || part instanceof Set) return [...part];
  return typeof part === 'bigint' || (typeof part === 'number' && !Number.isFinite(part)) ? String(part) : part;
}

/** Items may refer to each other, as the towns of a map do. The members that lead into such a graph are left out. */
function printableItem(item: unknown): unknown {
  if (isSmallTree(item)) return item;
  if (Array.isArray(item)) return item.map((part) => (isSmallTree(part) ? part : withoutWebs(part)));
  return withoutWebs(item as object);
}

function withoutWebs(item: object): object {
  return Object.fromEntries(Object.entries(item).filter(([, part]) => isSmallTree(part)));
}

function isSmallTree(value: unknown): boolean {
  const parts = [value];
  for (const part of parts) {
    if (typeof part !== 'object' || part === null) continue;
    for (const inner of Object.values(part)) if (parts.push(inner) > MOST_ITEM_VALUES) return false;
  }
  return true;
}

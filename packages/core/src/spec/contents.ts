import { TurnwiseError } from './errors';

/** Deeper than this, a value most likely holds itself. */
const MOST_NESTING = 200;
/** Deeper than this, items most likely refer to each other. */
const MOST_DEPTH = 5;
const MOST_VALUES = 2 ** 14;
const END_OF_MEMBERS = Symbol();

/** An array, or an object of no class. */
export function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  // `Object.prototype` is another object in each realm, and some test runners have several.
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Text that two values share only if their contents are equal, and in the same order. */
export function contentsText(value: unknown): string {
  return isJson(value, 0) ? JSON.stringify(value) : taggedText(value, 0);
}

/** Whether JSON keeps all of it. That is several times quicker to write. */
function isJson(value: unknown, depth: number): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  if (depth > MOST_NESTING) return false;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) if (!isJson(value[at], depth + 1)) return false;
    return true;
  }
  if (!isPlain(value)) return false;
  for (const name in value) if (!isJson(value[name], depth + 1)) return false;
  return true;
}

function taggedText(value: unknown, depth: number): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function' || typeof value === 'symbol') throw incomparable(`a ${typeof value}`);
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth > MOST_NESTING) throw incomparable('a part that holds itself');
  const inner = (part: unknown): string => taggedText(part, depth + 1);
  if (Array.isArray(value)) return `[${Array.from(value, inner)}]`;
  if (isPlain(value)) return `{${Object.keys(value).map((name) => `${inner(name)}:${inner(value[name])}`)}}`;
  const { name } = value.constructor;
  if (value instanceof Date) return `${name}(${value.getTime()})`;
  if (value instanceof Map || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value))
    return `${name}(${Array.from(value as Iterable<unknown>, inner)})`;
  // It may have private members.
  throw incomparable(`an instance of ${name}`);
}

function incomparable(what: string): TurnwiseError {
  return new TurnwiseError(
    `it holds ${what}, whose contents cannot be compared. Give the field a key that returns plain data, as in opaque({ key: (game) => game.fen() }).`,
  );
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

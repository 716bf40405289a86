// A key records neither the order of a record's keys nor that two places hold one array. Rules could tell both.
import type { Encoding } from './fields';
import type { State } from './game-spec';

/** Whether every record has its keys in the order of declaration, and no array or record is in two places. */
export function isAsDeclared(field: Encoding, value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== 'object' || value === null || field.kind === 'opaque') return true;
  if (seen.has(value)) return false;
  seen.add(value);
  if (field.kind === 'array' || field.kind === 'list') {
    if (!Array.isArray(value)) return false;
    for (let at = 0; at < value.length; at++) if (!isAsDeclared(field.item, value[at], seen)) return false;
  }
  if (field.kind !== 'record') return true;
  const names = Object.keys(value);
  let at = 0;
  for (const name in field.fields) {
    if (names[at++] !== name || !isAsDeclared(field.fields[name], (value as State)[name], seen)) return false;
  }
  return true;
}

/** A copy of a value that fits `field`, with the keys of its records in the order of declaration. */
export function inDeclaredOrder(field: Encoding, value: unknown): unknown {
  if (field.kind === 'array' || field.kind === 'list') {
    return (value as unknown[]).map((item) => inDeclaredOrder(field.item, item));
  }
  // No key holds -0.
  if (field.kind !== 'record') return value === 0 ? 0 : value;
  const parts: State = {};
  for (const name in field.fields) parts[name] = inDeclaredOrder(field.fields[name], (value as State)[name]);
  return parts;
}

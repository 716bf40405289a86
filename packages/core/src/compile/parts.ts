import type { Encoding } from '../spec/fields';
import { spanOf, WORD } from './codec';

/** Code may be written out item by item for at most this many values. Longer lengths are not part of a shape. */
export const UNROLLED_VALUES = 100;
/** A `oneOf` with no more choices than this is packed by comparing with each. */
const COMPARED_CHOICES = 6;

/** A field at its place in the state. */
export interface Part {
  readonly field: Encoding;
  /** Its position in `listFields`, which numbers its variables in generated code. */
  readonly id: number;
  /** Its name in its record. */
  readonly name: string;
  /** How many of it one state holds, as source text. Empty for one. */
  readonly copies: string;
  readonly children: readonly Part[];
  /** How many values it holds. Infinity where that depends on a length that is not part of the shape. */
  readonly values: number;
}

/** Every field of a state, parents first. */
export function listFields(field: Encoding, fields: Encoding[] = []): Encoding[] {
  fields.push(field);
  if (field.kind === 'record') for (const name in field.fields) listFields(field.fields[name], fields);
  else if (field.kind === 'array' || field.kind === 'list') listFields(field.item, fields);
  return fields;
}

/** Adds the parts of `field` to `parts`, in the order of `listFields`, and returns its own. */
export function listParts(field: Encoding, parts: Part[], name = '', copies = ''): Part {
  const id = parts.length++;
  let children: Part[] = [];
  let values = 1;
  if (field.kind === 'record') {
    children = Object.entries(field.fields).map(([key, child]) => listParts(child, parts, key, copies));
    values = children.reduce((sum, child) => sum + child.values, 0);
  } else if (field.kind === 'array' || field.kind === 'list') {
    children = [listParts(field.item, parts, '', `${copies && `${copies} * `}fields[${id}].length`)];
    values = field.length > UNROLLED_VALUES ? Infinity : Math.max(1, field.length) * Math.max(1, children[0].values);
  }
  parts[id] = { field, id, name, copies, children, values };
  return parts[id];
}

/** Whether the code for a state has a line for each value. Otherwise it loops over its longer arrays. */
export function isUnrolled(state: Encoding): boolean {
  return listParts(state, []).values <= UNROLLED_VALUES;
}

/** How a field's code differs from that of others of its kind: a number is a length, or a count of choices. */
export function variantOf(field: Encoding): string | number {
  switch (field.kind) {
    case 'int':
      if (spanOf(field) >= WORD) return 'two words';
      return (field.min | 0) === field.min && (field.max | 0) === field.max ? 'int32' : 'double';
    case 'oneOf':
      return field.choices.length <= COMPARED_CHOICES ? field.choices.length : 'many';
    case 'array':
    case 'list':
      return field.length <= UNROLLED_VALUES ? field.length : 'long';
    default:
      return 'plain';
  }
}

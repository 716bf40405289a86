// The variables that a machine declares for each field, once per solve or once per batch.
import type { Encoding } from '../spec/fields';
import { bitsFor, maskFor, spanOf, WORD } from './codec';
import { type Part, variantOf } from './parts';
import type { Lines } from './source-text';

/** Makes the solver's own copies of a record, an array or a list. */
export function containerSource({ field, copies, children }: Part): string {
  const members = children.map((child) => `${JSON.stringify(child.name)}: ${blank(child.field)}`);
  const literal = field.kind === 'record' ? `{ ${members.join(', ')} }` : '[]';
  return copies ? `Array.from({ length: ${copies} }, () => (${literal}))` : literal;
}

/** A first value of the right type, so that V8 settles on the object's layout at once. */
function blank(field: Encoding): string {
  return field.kind === 'int' ? '0' : field.kind === 'bool' ? 'false' : field.kind === 'oneOf' ? '""' : 'null';
}

/** A field's range, and the `bits` and `mask` of its digit: as numbers if `fixed`, and otherwise read from the field. */
export function declareRange({ field, id }: Part, fixed: boolean): Lines {
  if (field.kind === 'record') return [];
  const variant = variantOf(field);
  const read = (name: string, value: number) =>
    fixed || typeof variant === 'number' ? String(value) : `fields[${id}].${name}${variant === 'int32' ? ' | 0' : ''}`;
  const lines: Lines = [];
  let span = '1';
  if (field.kind === 'int') {
    lines.push(`const min${id} = ${read('min', field.min)}, max${id} = ${read('max', field.max)};`);
    span = variant === 'two words' ? `(max${id} - min${id}) / ${WORD}` : `max${id} - min${id}`;
  } else if (field.kind === 'oneOf') {
    span = `fields[${id}].choices.length - 1`;
  } else if (field.kind !== 'bool') {
    lines.push(`const places${id} = ${read('length', field.length)};`);
    span = `places${id}`;
  }
  if (field.kind === 'array') return lines;

  const bits = bitsFor(spanOf(field) / (variant === 'two words' ? WORD : 1));
  const isKnown = fixed || typeof variant === 'number' || field.kind === 'bool';
  lines.push(
    isKnown
      ? `const bits${id} = ${bits}, mask${id} = ${maskFor(bits)};`
      : `const bits${id} = 32 - Math.clz32(${span}), mask${id} = bits${id} === 32 ? -1 : ~(-1 << bits${id});`,
  );
  return lines;
}

import type { Encoding } from './fields';
import { showPath, showValue } from './show';

/** A value that its field cannot hold. */
interface Misfit {
  readonly path: (string | number)[];
  readonly problem: string;
}

/** Says which part of `value` does not fit `field`, if any. */
export function describeMisfit(field: Encoding, value: unknown): string | undefined {
  const misfit = findMisfit(field, value);
  return misfit && `${showPath(misfit.path) || 'the state'} ${misfit.problem}`;
}

/** The place of the part of `value` that does not fit `field`, if any. */
export function placeOfMisfit(field: Encoding, value: unknown): string | undefined {
  return findMisfit(field, value)?.path.join();
}

function findMisfit(field: Encoding, value: unknown): Misfit | undefined {
  switch (field.kind) {
    case 'int':
      if (Number.isInteger(value) && (value as number) >= field.min && (value as number) <= field.max) return;
      return expected(value, `a whole number from ${field.min} to ${field.max}`);
    case 'bool':
      return typeof value === 'boolean' ? undefined : expected(value, 'true or false');
    case 'oneOf':
      return field.choices.includes(value as string)
        ? undefined
        : expected(value, `one of ${showValue(field.choices)}`);
    case 'opaque':
      return value === undefined ? expected(value, 'a value, or null') : undefined;
    case 'record':
      return findInRecord(field.fields, value);
    default: {
      const isList = field.kind === 'list';
      if (!Array.isArray(value) || (isList ? value.length > field.length : value.length !== field.length)) {
        return expected(value, `an array of ${isList ? 'at most' : 'exactly'} ${field.length} items`);
      }
      for (let index = 0; index < value.length; index++) {
        const misfit = findMisfit(field.item, value[index]);
        if (misfit) return inside(index, misfit);
      }
    }
  }
}

function findInRecord(fields: Readonly<Record<string, Encoding>>, value: unknown): Misfit | undefined {
  if (typeof value !== 'object' || value === null) return expected(value, 'an object');
  const parts = value as Record<string, unknown>;
  const keys = Object.keys(parts);
  let at = 0;
  let isInOrder = true;
  for (const name in fields) isInOrder &&= name === keys[at++];
  const stray = isInOrder && at === keys.length ? undefined : keys.find((key) => !Object.hasOwn(fields, key));
  if (stray !== undefined) {
    const declared = Object.keys(fields).join(', ');
    return { path: [stray], problem: `is ${showValue(parts[stray])}, but is not a declared field (${declared})` };
  }
  for (const name in fields) {
    const misfit = findMisfit(fields[name], isInOrder || name in parts ? parts[name] : undefined);
    if (misfit) return inside(name, misfit);
  }
}

function expected(value: unknown, what: string): Misfit {
  return { path: [], problem: `is ${showValue(value)}, but must be ${what}` };
}

function inside(key: string | number, misfit: Misfit): Misfit {
  misfit.path.unshift(key);
  return misfit;
}

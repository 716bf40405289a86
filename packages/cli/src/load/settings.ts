import { showPath, showValue } from '@turnwise/core';
import { MAX_NESTING, parsePath, type Setting, showCount } from '@turnwise/core/internal';
import { InputError, UsageError } from '../errors';
import { refuseRepeatedKey } from './repeated-key';

export { type ParamPath, type Params, type Setting, withSettings } from '@turnwise/core/internal';

/** Reads `key=value`. The value is JSON, or else text. */
export function parseSetting(text: string, flag: string): Setting {
  const equals = text.indexOf('=');
  if (equals < 0) throw new UsageError(`${flag} is ${showValue(text)}, but must be key=value, such as maxHp=80.`);
  const key = text.slice(0, equals);
  const path = parsePath(key);
  if (!path) {
    throw new UsageError(`${flag} names ${showValue(key)}, but needs a parameter, such as maxHp or skills.0.mana.`);
  }
  const value = jsonOrText(text.slice(equals + 1), `${flag} ${showPath(path)}`);
  return { path, value };
}

function jsonOrText(text: string, source: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return text;
  }
  limitSize(value, source);
  try {
    refuseRepeatedKey(text, JSON.parse);
  } catch (cause) {
    throw new UsageError(`In ${source}, ${(cause as Error).message}`, { cause });
  }
  return value;
}

/** More than the largest JSON file can hold. */
const MAX_VALUES = 10_000_000;

/** Refuses data too deep or too large for a schema to walk. A few YAML anchors can make either. */
export function limitSize(data: unknown, source: string): void {
  let values = 0;
  const walk = (value: unknown, depth: number): void => {
    if (++values > MAX_VALUES)
      throw new InputError(`${source} grows past the limit of ${showCount(MAX_VALUES, 'value')}.`);
    if (typeof value !== 'object' || value === null) return;
    if (depth === MAX_NESTING) throw new InputError(`${source} nests past the limit of ${MAX_NESTING} levels.`);
    for (const part of Object.values(value)) walk(part, depth + 1);
  };
  walk(data, 0);
}

import { showPath, showValue } from '@turnwise/core';
import { MAX_NESTING, parsePath, type Setting } from '@turnwise/core/internal';
import { InputError, UsageError } from '../errors';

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
  const value = jsonOrText(text.slice(equals + 1));
  limitNesting(value, `${flag} ${showPath(path)}`);
  return { path, value };
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Refuses a value that nests too deep for a schema to walk. YAML can even make one that holds itself. */
export function limitNesting(value: unknown, source: string, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth === MAX_NESTING) throw new InputError(`${source} nests past the limit of ${MAX_NESTING} levels.`);
  for (const part of Object.values(value)) limitNesting(part, source, depth + 1);
}

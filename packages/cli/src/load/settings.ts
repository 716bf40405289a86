import { type Game, showPath, showValue, TurnwiseError } from '@turnwise/core';
import { InputError, UsageError } from '../frame/errors';

/** A game's parameters, before validation. */
export type Params = Record<string, unknown>;

/** A place in the parameters, as in `['skills', 0, 'mana']`. */
export type ParamPath = readonly (string | number)[];

/** One `--set`. */
export interface Setting {
  readonly path: ParamPath;
  readonly value: unknown;
}

/** The most levels that parameters may nest. */
const MAX_NESTING = 64;

/** Reads `skills.0.mana` or `skills[0].mana`. */
export function parsePath(text: string, flag: string): ParamPath {
  const keys = text
    .trim()
    .replace(/\[(\d+)\]/g, '.$1')
    .split('.');
  if (keys.length > MAX_NESTING || keys.some((key) => key === '' || key === '__proto__')) {
    throw new UsageError(`${flag} names ${showValue(text)}, but needs a parameter, such as maxHp or skills.0.mana.`);
  }
  return keys.map((key, at) => (at > 0 && /^(0|[1-9]\d*)$/.test(key) ? Number(key) : key));
}

/** Reads `key=value`. The value is JSON, or else text. */
export function parseSetting(text: string, flag: string): Setting {
  const equals = text.indexOf('=');
  if (equals < 0) throw new UsageError(`${flag} is ${showValue(text)}, but must be key=value, such as maxHp=80.`);
  const path = parsePath(text.slice(0, equals), flag);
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

/** A copy of the parameters with the settings made. A setting inside a parameter that was left out edits its default. */
export function withSettings(game: Game, params: Params, settings: readonly Setting[]): Params {
  const result = { ...params };
  for (const { path, value } of settings) {
    const [name] = path;
    if (path.length === 1) result[name] = value;
    else result[name] = withValue(ownValue(result, name) ?? defaultOf(game, result, name), path, 1, value);
  }
  return result;
}

function defaultOf(game: Game, params: Params, name: string | number): unknown {
  const filled = (given: Params) => (game.params?.['~standard'].validate(given) as { value?: Params })?.value ?? {};
  // Half-made settings may not be valid yet.
  return ownValue(filled(params), name) ?? ownValue(filled({}), name);
}

function withValue(part: unknown, path: ParamPath, depth: number, value: unknown): unknown {
  if (depth === path.length) return value;
  const key = path[depth];
  const container = part ?? (typeof key === 'number' ? [] : {});
  const refuse = (problem: string) =>
    new TurnwiseError(`Cannot set ${showPath(path)}: ${showPath(path.slice(0, depth))} ${problem}.`);
  if (typeof container !== 'object') throw refuse(`is ${showValue(container)}, which has no parts`);

  const inner = withValue(ownValue(container as object, key), path, depth + 1, value);
  if (!Array.isArray(container)) return { ...container, [key]: inner };
  if (typeof key !== 'number' || key > container.length) {
    throw refuse(`is a list of ${container.length}, so give a position from 0 to ${container.length}`);
  }
  return container.toSpliced(key, 1, inner);
}

function ownValue(container: object, key: string | number): unknown {
  return Object.hasOwn(container, key) ? (container as Params)[key] : undefined;
}

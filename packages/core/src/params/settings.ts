import type { StandardSchemaV1 } from '@standard-schema/spec';
import { NameError } from '../spec/errors';
import { showPath, showValue } from '../spec/show';
import { validateNow } from './validate-now';

/** A game's parameters, before validation. */
export type Params = Record<string, unknown>;

/** A place in the parameters, as in `['skills', 0, 'mana']`. */
export type ParamPath = readonly (string | number)[];

/** A value for one parameter, or for a part of one. */
export interface Setting {
  readonly path: ParamPath;
  readonly value: unknown;
}

/** The most levels that parameters may nest. */
export const MAX_NESTING = 64;

/** Reads `skills.0.mana` or `skills[0].mana`. Undefined if the text cannot name a parameter. */
export function parsePath(text: string): ParamPath | undefined {
  const keys = text
    .trim()
    .replace(/\[(\d+)\]/g, '.$1')
    .split('.');
  if (keys.length > MAX_NESTING || keys.some((key) => key === '' || key === '__proto__')) return undefined;
  return keys.map((key, at) => (at > 0 && /^(0|[1-9]\d*)$/.test(key) ? Number(key) : key));
}

interface WithSchema {
  readonly params?: StandardSchemaV1;
}

/** A copy of the parameters with the settings made. A setting inside a parameter that was left out edits its default. */
export function withSettings(game: WithSchema, params: Params, settings: readonly Setting[]): Params {
  // V8 is many times slower to add a key to an object that a spread made.
  const result = Object.assign({}, params);
  for (const { path, value } of settings) {
    const [name] = path;
    if (path.length === 1) result[name] = value;
    else result[name] = withValue(ownValue(result, name) ?? defaultOf(game, result, name), path, 1, value);
  }
  return result;
}

function defaultOf(game: WithSchema, params: Params, name: string | number): unknown {
  const filled = (given: Params) =>
    (game.params && (validateNow(game.params, given) as { value?: Params }))?.value ?? {};
  // Half-made settings may not be valid yet.
  return ownValue(filled(params), name) ?? ownValue(filled({}), name);
}

function withValue(part: unknown, path: ParamPath, depth: number, value: unknown): unknown {
  if (depth === path.length) return value;
  const key = path[depth];
  const container = part ?? (typeof key === 'number' ? [] : {});
  const refuse = (problem: string) =>
    new NameError(`Cannot set ${showPath(path)}: ${showPath(path.slice(0, depth))} ${problem}.`);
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

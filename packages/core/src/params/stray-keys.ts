import type { StandardSchemaV1 } from '@standard-schema/spec';
import { validateNow } from './validate-now';

export type AnyRecord = Record<PropertyKey, unknown>;

/** A key that was given, and that the schema did not ask for by name. */
export interface Stray {
  readonly path: readonly PropertyKey[];
  readonly name: string;
  /** The names that the schema asked for in the same object. */
  readonly valid: readonly string[];
  /** The schema read it all the same, as a record does, or a strict object that refuses it. */
  readonly read: boolean;
}

/** Standard Schema does not list an object's keys, so this validates again, and watches which ones are asked for. */
export function straysOf(schema: StandardSchemaV1, given: AnyRecord): Stray[] {
  const watched: { path: PropertyKey[]; names: string[]; asked: Set<string>; read: Set<PropertyKey> }[] = [];

  function watch(value: unknown, path: PropertyKey[]): unknown {
    if (Array.isArray(value)) return value.map((item, at) => watch(item, [...path, at]));
    if (!isContainer(value) || ![Object.prototype, null].includes(Object.getPrototypeOf(value))) return value;
    const [asked, read, parts] = [new Set<string>(), new Set<PropertyKey>(), new Map<PropertyKey, unknown>()];
    let listed = false;
    const note = (key: PropertyKey) => {
      read.add(key);
      if (!listed && typeof key === 'string' && !(key in Object.prototype)) asked.add(key);
    };
    watched.push({ path, names: Object.keys(value), asked, read });
    return new Proxy(
      { ...value },
      {
        has(target, key) {
          note(key);
          return key in target;
        },
        get(target, key) {
          note(key);
          if (!parts.has(key))
            parts.set(key, Object.hasOwn(target, key) ? watch(target[key], [...path, key]) : target[key]);
          return parts.get(key);
        },
        ownKeys(target) {
          listed = true;
          return Reflect.ownKeys(target);
        },
      },
    );
  }

  try {
    validateNow(schema, watch({ ...given }, []));
  } catch {
    // A transform that cannot take a proxy, such as structuredClone, has stopped the watch halfway.
    return [];
  }
  // An object that the schema never looked into is the game's own business.
  return watched
    .filter(({ path, read }) => path.length === 0 || read.size > 0)
    .flatMap(({ path, names, asked, read }) =>
      names.filter((name) => !asked.has(name)).map((name) => ({ path, name, valid: [...asked], read: read.has(name) })),
    );
}

export function isContainer(value: unknown): value is AnyRecord {
  return typeof value === 'object' && value !== null;
}

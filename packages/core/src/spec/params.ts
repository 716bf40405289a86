import type { StandardSchemaV1 } from '@standard-schema/spec';
import { TurnwiseError, unknownName } from './errors';
import { showPath } from './show';
import { refuse } from './validate';

/** Validates parameters, and fills in their defaults. */
export function parseParams<Params>(schema: StandardSchemaV1<unknown, Params> | undefined, given: unknown): Params {
  if (typeof given !== 'object' || Array.isArray(given)) refuse('The set of parameters', given, 'an object');
  const result = schema ? schema['~standard'].validate(given) : { value: {} as Params };
  if (result instanceof Promise) throw new TurnwiseError("A game's params schema must be synchronous.");
  if (result.issues) {
    const [{ path = [], message }] = result.issues;
    const place = showPath(path.map((part) => (typeof part === 'object' ? part.key : part)));
    throw new TurnwiseError(`${place ? `Parameter ${place}` : 'Parameters'}: ${message}`);
  }
  // Most schemas drop the keys that they do not know, which would hide a misspelling.
  const { entries, shape } = (schema ?? {}) as { entries?: object; shape?: object };
  const known = entries ?? shape ?? (result.value as object);
  for (const name in given) {
    if (!Object.hasOwn(known, name) && !Object.hasOwn(result.value as object, name)) {
      throw unknownName('parameter', name, Object.keys(known));
    }
  }
  return result.value;
}

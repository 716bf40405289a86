import type { StandardSchemaV1 } from '@standard-schema/spec';
import { nearestName, TurnwiseError, unknownName } from './errors';
import { showPath } from './show';
import { isContainer, type Loose, type Stray, straysOf } from './stray-keys';
import { refuse } from './validate';

/** Validates parameters, and fills in their defaults. A misspelt name is an error, at any depth. */
export function parseParams<Params>(schema: StandardSchemaV1<unknown, Params> | undefined, given: unknown): Params {
  if (!isContainer(given) || Array.isArray(given)) refuse('The set of parameters', given, 'an object');
  if (!schema) {
    for (const name in given) throw unknownName('parameter', name, []);
    return {} as Params;
  }
  const result = schema['~standard'].validate(given);
  if (result instanceof Promise) throw new TurnwiseError("A game's params schema must be synchronous.");
  if (result.issues) {
    // A misspelt name is the likeliest cause of a missing one.
    const typo = straysOf(schema, given).find(({ name, valid }) => nearestName(name, valid) !== undefined);
    throw typo ? unknownParameter(typo) : invalidParameter(result.issues[0], given);
  }
  // Most schemas drop the keys that they do not know. A transform may drop known ones too, so a loss is only a clue.
  if (losesKeys(given, result.value)) {
    const ignored = straysOf(schema, given).find((stray) => !stray.read);
    if (ignored) throw unknownParameter(ignored);
  }
  return result.value;
}

/** Runs for every case of a judge's file, so it allocates nothing, and skips what the schema passed on as it was. */
function losesKeys(given: unknown, kept: unknown): boolean {
  if (given === kept || !isContainer(given)) return false;
  if (!isContainer(kept)) return true;
  if (Array.isArray(given)) {
    for (let at = 0; at < given.length; at++) if (losesKeys(given[at], kept[at])) return true;
    return false;
  }
  for (const name in given) {
    const part = given[name];
    if (part !== kept[name] && (!Object.hasOwn(kept, name) || losesKeys(part, kept[name]))) return true;
  }
  return false;
}

function unknownParameter({ path, name, valid }: Stray): TurnwiseError {
  return unknownName(path.length > 0 ? `parameter in ${showPath(path)}:` : 'parameter', name, valid);
}

function invalidParameter({ path = [], message }: StandardSchemaV1.Issue, given: Loose): TurnwiseError {
  const keys = path.map((part) => (typeof part === 'object' ? part.key : part));
  if (keys.length === 0) return new TurnwiseError(`Parameters: ${message}`);
  const value = keys.reduce<unknown>((part, key) => (part as Loose | undefined)?.[key], given);
  return new TurnwiseError(`Parameter ${showPath(keys)}${value === undefined ? ' is missing' : ''}: ${message}`);
}

import type { StandardSchemaV1 } from '@standard-schema/spec';
import { nearestName, TurnwiseError, unknownName } from '../spec/errors';
import { showPath } from '../spec/show';
import { refuse } from '../spec/validate';
import { type ParamPath, withSettings } from './settings';
import { type AnyRecord, isContainer, type Stray, straysOf } from './stray-keys';
import { validateNow } from './validate-now';

/** Validates parameters, and fills in their defaults. A misspelt name is an error, at any depth. */
export function parseParams<Params>(schema: StandardSchemaV1<unknown, Params> | undefined, given: unknown): Params {
  if (!isContainer(given) || Array.isArray(given)) refuse('The set of parameters', given, 'an object');
  if (!schema) {
    for (const name in given) throw unknownName('parameter', name, []);
    return {} as Params;
  }
  const result = validateNow(schema, given);
  if (result.issues) throw invalidParameter(schema, given, result.issues[0]);
  const ignored = ignoredKey(schema, given, result.value);
  if (ignored) throw unknownParameter(ignored);
  return result.value;
}

function ignoredKey(schema: StandardSchemaV1, given: AnyRecord, kept: unknown): Stray | undefined {
  // ArkType keeps the keys that it does not know, and reads them to copy them. It takes any value under one.
  if (schema['~standard'].vendor === 'arktype') {
    const takesAnything = ({ path, name }: Stray): boolean =>
      !validateNow(schema, withSettings({}, given, [{ path: [...(path as ParamPath), name], value: Symbol() }])).issues;
    return straysOf(schema, given).find((stray) => stray.valid.length > 0 && (!stray.read || takesAnything(stray)));
  }
  // The others drop them. A transform may drop known ones too, so a loss is only a clue.
  return isKept(given, kept) ? undefined : straysOf(schema, given).find((stray) => !stray.read);
}

/** Runs for every case of a judge's file, so it allocates nothing, and skips what the schema passed on as it was. */
function isKept(given: unknown, kept: unknown): boolean {
  if (given === kept) return true;
  if (!isContainer(given) || !isContainer(kept)) return false;
  if (Array.isArray(given)) {
    for (let at = 0; at < given.length; at++) if (!isKept(given[at], kept[at])) return false;
    return true;
  }
  for (const name in given) if (given[name] !== kept[name] && !isKept(given[name], kept[name])) return false;
  return true;
}

function unknownParameter({ path, name, valid }: Stray): TurnwiseError {
  return unknownName(path.length > 0 ? `parameter in ${showPath(path)}:` : 'parameter', name, valid);
}

function invalidParameter(schema: StandardSchemaV1, given: AnyRecord, issue: StandardSchemaV1.Issue): TurnwiseError {
  const keys = (issue.path ?? []).map((part) => (typeof part === 'object' ? part.key : part));
  if (keys.length === 0) return new TurnwiseError(`Parameters: ${issue.message}`);
  const place = showPath(keys);
  const isMissing = keys.reduce<unknown>((part, key) => (part as AnyRecord | undefined)?.[key], given) === undefined;
  // A misspelling makes one name missing, and another one too many.
  const typo = straysOf(schema, given).find(({ path, name, valid }) => {
    const meant = nearestName(name, valid);
    return meant !== undefined && showPath([...path, isMissing ? meant : name]) === place;
  });
  if (typo) return unknownParameter(typo);
  return new TurnwiseError(`Parameter ${place}${isMissing ? ' is missing' : ''}: ${issue.message}`);
}

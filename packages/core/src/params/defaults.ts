// Plain defaults as a Standard Schema, so that all which reads a game's parameters sees one kind.
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { isPlain } from '../spec/contents';
import { showValue } from '../spec/show';

/** Parameters as they may be given where `Defaults` are plain. Any may be left out, at any depth outside a list. */
export type PartialParams<Defaults> = {
  -readonly [Name in keyof Defaults]?: Defaults[Name] extends readonly unknown[] | ((...args: never[]) => unknown)
    ? Defaults[Name]
    : Defaults[Name] extends object
      ? PartialParams<Defaults[Name]>
      : Defaults[Name];
};

type DefaultPath = readonly (string | number)[];

const KINDS: Record<string, string> = { number: 'a number', boolean: 'true or false', string: 'text' };

/** Each value must be of the kind of its default. A key that the defaults lack is dropped, and `parseParams` reports that. */
export function schemaOfDefaults(defaults: object): StandardSchemaV1 {
  const validate = (given: unknown): StandardSchemaV1.Result<unknown> => {
    const issues: StandardSchemaV1.Issue[] = [];
    const value = conform(given, [defaults], [], issues);
    return issues.length > 0 ? { issues } : { value };
  };
  return { '~standard': { version: 1, vendor: 'turnwise', validate } };
}

/** A copy of `given`, with its defaults filled in. The `examples` are its own default or, in a list, the default's items. */
function conform(
  given: unknown,
  examples: readonly unknown[],
  path: DefaultPath,
  issues: StandardSchemaV1.Issue[],
): unknown {
  const isInList = path.some((key) => typeof key === 'number');
  const value = given === undefined && !isInList ? examples[0] : given;
  // `null` and an empty list say nothing of what belongs there.
  if (examples.length === 0 || examples.some((example) => example === null || example === undefined)) {
    if (value === undefined || value === null || examples.every((example) => (example ?? null) === null)) return value;
  }
  const alike = examples.filter((example) => kindOf(example) === kindOf(value));
  if (alike.length === 0) {
    const expected = [...new Set(examples.map(kindOf))].join(' or ');
    const message = `expected ${expected}, as in ${showValue(examples[0])}, but got ${showValue(value)}.`;
    issues.push({ message, path: path.map((key) => ({ key })) });
    return value;
  }
  if (Array.isArray(value)) return value.map((item, at) => conform(item, alike.flat(), [...path, at], issues));
  if (!isPlain(value)) return value;
  const records = alike as Record<string, unknown>[];
  const names = [...new Set(records.flatMap(Object.keys))];
  // An empty object is a table with keys of the user's choice.
  if (names.length === 0 && path.length > 0) return value;
  const parts = names.map((name) => {
    const inner = records.map((record) => record[name]);
    return [name, conform(value[name], inner, [...path, name], issues)];
  });
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

function kindOf(value: unknown): string {
  if (value === null || value === undefined || Number.isNaN(value)) return String(value);
  return Array.isArray(value) ? 'a list' : isPlain(value) ? 'an object' : (KINDS[typeof value] ?? typeof value);
}

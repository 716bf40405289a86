import { gameOf } from './game';
import type { Setup } from './protocol';
import { paramsOf } from './settings';

type Values = Record<string, unknown>;

/**
 * Each parameter's default as JSON, or '' where it has none, and the names of the settings that are left over from
 * another game: those that this one does not have and, if the code has changed since they were made, those it refuses.
 */
export function parameters(setup: Setup, isNewCode: boolean) {
  const schema = gameOf(setup.code).params;
  const validate = (values: Values) =>
    (schema?.['~standard'].validate(values) ?? {}) as { value?: Values; issues?: { path?: { key: unknown }[] }[] };
  const given = paramsOf(setup);
  const plain = validate({}).value ?? {};
  const names = Object.keys((schema as { entries?: object } | undefined)?.entries ?? plain);

  const { value: taken = {}, issues = [] } = validate(given);
  const isRefused = (name: string): boolean => issues.some(({ path }) => path?.[0]?.key === name);
  const leftOver = Object.keys(given).filter((name) =>
    names.includes(name) ? isNewCode && isRefused(name) : !Object.hasOwn(taken, name),
  );

  // A default may follow from the other settings.
  const defaultOf = (name: string): unknown => {
    const others = Object.entries(given).filter(([other]) => other !== name && !leftOver.includes(other));
    return (validate(Object.fromEntries(others)).value ?? plain)[name];
  };
  return { defaults: Object.fromEntries(names.map((name) => [name, JSON.stringify(defaultOf(name)) ?? ''])), leftOver };
}

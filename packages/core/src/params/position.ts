import { TurnwiseError, unknownName } from '../spec/errors';
import type { Encoding } from '../spec/fields';
import type { GameSpec, State } from '../spec/game-spec';
import { describeMisfit } from '../spec/misfit';
import { isContainer } from './stray-keys';

/** A whole state from a part of one. Fields that are left out, at any depth, come from `start`. */
export function completeState(spec: GameSpec, given: object): State {
  const field: Encoding = { kind: 'record', fields: spec.state };
  const state = filled(field, given, spec.start);
  const misfit = describeMisfit(field, state);
  if (misfit) throw new TurnwiseError(`In the given state, ${misfit}.`);
  return state as State;
}

function filled(field: Encoding, given: unknown, start: unknown): unknown {
  if (given === undefined) return start;
  const startOf = (key: string | number): unknown => (isContainer(start) ? start[key] : undefined);
  if (Array.isArray(given)) {
    return 'item' in field ? given.map((item, at) => filled(field.item, item, startOf(at))) : given;
  }
  if (field.kind !== 'record' || !isContainer(given)) return given;
  const names = Object.keys(field.fields);
  for (const name in given) if (!names.includes(name)) throw unknownName('field', name, names);
  return Object.fromEntries(names.map((name) => [name, filled(field.fields[name], given[name], startOf(name))]));
}

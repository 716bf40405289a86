import type { Choice, Encoding, State } from '@turnwise/core';
import { Expander, endingIn, type Topology } from '@turnwise/core/internal';

/** What one field ever holds, in finished states too. */
export interface Extreme {
  /** As in `party[0].hp`. A list has `hand.length`, and `hand[]` for all of its items together. */
  readonly field: string;
  /** The least value of a number. */
  readonly min?: number;
  /** The greatest. */
  readonly max?: number;
  /** The values that a `bool` or a `oneOf` takes. */
  readonly values?: readonly Choice[];
}

type Watcher = (value: unknown) => void;

export function extremesOf(topology: Topology): Extreme[] {
  const { search } = topology;
  const { rules, codec } = search.problem;
  const { clock } = search.budget;
  const reports: (() => Extreme[])[] = [];
  const see = watch(rules.state, '', reports);
  for (const { state } of search.openings()) see(state);

  // The graph holds no finished state, but those often hold the extremes, such as an enemy's least hit points.
  const expander = new Expander(search, { mode: 'states', bound: false, canonical: false });
  const { transitions } = expander;
  transitions.overflow = see;
  for (const node of topology.stateNodes()) {
    clock.tick(1);
    see(topology.stateOf(node));
    topology.rerun(expander, node);
    for (let row = 0; row < transitions.count; row++)
      if (endingIn(transitions.tags[row])) see(codec.decode(transitions.keys, row * codec.width));
  }
  return reports.flatMap((report) => report());
}

/** Makes a function that is shown a field's values. A finished state need not fit its fields, so it trusts none. */
function watch(field: Encoding, name: string, reports: (() => Extreme[])[]): Watcher {
  switch (field.kind) {
    case 'int':
      return watchNumber(name, reports);
    case 'bool':
    case 'oneOf': {
      const seen = new Set<unknown>();
      const choices = field.kind === 'bool' ? [false, true] : field.choices;
      reports.push(() => (seen.size > 0 ? [{ field: name, values: choices.filter((one) => seen.has(one)) }] : []));
      return (value) => seen.add(value);
    }
    case 'opaque':
      return () => {};
    case 'list': {
      const seeLength = watchNumber(`${name}.length`, reports);
      const seeItem = watch(field.item, `${name}[]`, reports);
      return (value) => {
        if (!Array.isArray(value)) return;
        seeLength(value.length);
        for (const item of value) seeItem(item);
      };
    }
    default: {
      const parts: [string | number, Watcher][] =
        field.kind === 'record'
          ? Object.entries(field.fields).map(([key, part]) => [
              key,
              watch(part, name ? `${name}.${key}` : key, reports),
            ])
          : Array.from({ length: field.length }, (_, at) => [at, watch(field.item, `${name}[${at}]`, reports)]);
      return (value) => {
        for (const [key, see] of parts) see((value as State | undefined)?.[key]);
      };
    }
  }
}

function watchNumber(field: string, reports: (() => Extreme[])[]): Watcher {
  let min = Infinity;
  let max = -Infinity;
  reports.push(() => (min <= max ? [{ field, min: min + 0, max: max + 0 }] : []));
  return (value) => {
    if (!Number.isFinite(value)) return;
    min = Math.min(min, value as number);
    max = Math.max(max, value as number);
  };
}

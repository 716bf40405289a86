// Two mistakes that leave no trace in a state: reading a field that is not there, and calling Math.random.

import { nearestName, TurnwiseError } from './errors';
import type { Encoding } from './fields';
import { fieldIn } from './opaque-fields';

/** One of those mistakes. The message starts with "it", which stands for the rule. */
export class Violation extends TurnwiseError {}

export class RandomCall extends Violation {
  constructor() {
    super('it calls Math.random, but rules must be pure. Use turn.roll, with chance: true.');
  }
}

/** The violation that an error reports, if any. */
export function violationIn(error: unknown): Violation | undefined {
  const cause = error instanceof TurnwiseError && !(error instanceof Violation) ? error.cause : error;
  return cause instanceof Violation ? cause : undefined;
}

/** What libraries ask of any object, to learn its kind. */
const PROBES = /^(toJSON|then|length|nodeType|href|asymmetricMatch|[_$@].*)$/;

/** A constructor that returns its argument, so that a subclass adds its private fields to that. */
class Given {
  constructor(record: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is its purpose
    return record;
  }
}

/**
 * Marks a record as watched, unseen by any rule and far faster than a `WeakSet`. A helper's own clone may inherit the
 * prototype below, and its fields are not ours to declare.
 */
class WatchMark extends Given {
  readonly #mark = true;

  static isOn(record: object): boolean {
    return #mark in record && record.#mark;
  }
}

/** A read gets this far only if the record has no such field. */
const MISSING_FIELDS: object = new Proxy(
  {},
  {
    get(base, name, record) {
      const isFree = typeof name === 'symbol' || name in base || PROBES.test(name) || !isWatched(record);
      if (isFree) return Reflect.get(base, name, record);
      throw undeclaredRead(name, Object.keys(record));
    },
  },
);

/** The names that every copy and comparison asks for are answered here, because a proxy is slow. */
const WATCHED_RECORD: object = Object.create(MISSING_FIELDS, {
  constructor: { value: Object, writable: true },
  toJSON: { value: undefined, writable: true },
});

/**
 * A copy of a state in which every record throws at the read of a missing field. A helper can see the prototype that
 * does this, so no answer may come from a watched state.
 */
export function watched<T>(value: T, field: Encoding | undefined): T {
  if (typeof value !== 'object' || value === null || field?.kind === 'opaque') return value;
  if (Array.isArray(value)) return value.map((item, at) => watched(item, fieldIn(field, at))) as T;
  // To change the prototype of a plain record would make V8 doubt the layout of all such records, and slow the rules.
  const copy = { __proto__: WATCHED_RECORD, ...value };
  for (const name of Object.keys(value) as (keyof T)[])
    if (typeof value[name] === 'object') copy[name] = watched(copy[name], fieldIn(field, name as string));
  new WatchMark(copy);
  return copy;
}

export function isWatched(record: object): boolean {
  return WatchMark.isOn(record);
}

/** Puts a function in the place of `Math.random`, and returns the one that was there. A frozen `Math` is left alone. */
function swapRandom(random: () => number): () => number {
  const before = Math.random;
  if (Object.isExtensible(Math)) Math.random = random;
  return before;
}

export function withRandom<T>(random: () => number, work: () => T): T {
  const before = swapRandom(random);
  try {
    return work();
  } finally {
    swapRandom(before);
  }
}

/** Runs rules so that a call of `Math.random` is an error. */
export function refusingRandom<T>(work: () => T): T {
  return withRandom(refuseRandom, work);
}

function refuseRandom(): never {
  throw new RandomCall();
}

/** Counts the calls of `Math.random` while it stands in for that, and lets them pass. */
export class RandomCounter {
  calls = 0;
  private replaced = Math.random;
  /** How many calls of `start` await their `stop`. */
  private starts = 0;

  private readonly random = (): number => {
    this.calls++;
    return this.replaced();
  };

  start(): void {
    this.calls = 0;
    if (this.starts++ === 0) this.replaced = swapRandom(this.random);
  }

  stop(): void {
    if (--this.starts === 0) swapRandom(this.replaced);
  }
}

function undeclaredRead(name: string, fields: readonly string[]): Violation {
  const nearest = nearestName(name, fields);
  const advice = nearest ? `Did you mean ${nearest}?` : `Declare it, or ask first with '${name}' in ….`;
  return new Violation(`it reads ${name}, which is not a declared field (${fields.join(', ')}). ${advice}`);
}

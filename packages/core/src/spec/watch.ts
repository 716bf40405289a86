// Two slips that leave no trace in a state: reading a field that is not there, and calling Math.random. Both are
// noticed at no cost to rules that make neither.
import { nearestName, TurnwiseError } from './errors';

/**
 * `sure` counts the slips so far. `count` also counts the times that a rule returned an object, which may be a new state.
 * While `refuses` is set, each slip is an error that explains it.
 */
export const slips = { count: 0, sure: 0, refuses: false };

function slip(): boolean {
  slips.count++;
  slips.sure++;
  return slips.refuses;
}

/** What libraries ask of any object, to learn its kind. */
const PROBES = /^(toJSON|then|length|nodeType|href|asymmetricMatch|[_$@].*)$/;

/** A read gets this far only if the record has no such field. A proxy round the record itself would slow every read. */
const MISSING_FIELDS: object = new Proxy(
  Object.defineProperty({}, 'constructor', { value: Object, writable: true, configurable: true }),
  {
    get(base, name, record) {
      if (typeof name === 'symbol' || name in base || PROBES.test(name)) return Reflect.get(base, name, record);
      if (slip()) throw undeclaredRead(name, Object.keys(record));
    },
  },
);

/** Watches every record in a value of the solver's own, and returns the value. */
export function watched<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) value.forEach(watched);
  else {
    for (const name in value) watched(value[name]);
    Object.setPrototypeOf(value, MISSING_FIELDS);
  }
  return value;
}

export function isWatched(record: object): boolean {
  return Object.getPrototypeOf(record) === MISSING_FIELDS;
}

let realRandom = Math.random;

function watchedRandom(): number {
  if (slip()) throw new TurnwiseError(CALLS_RANDOM);
  return realRandom();
}

/** Starts to watch `Math.random`. Hand what it returns to `restoreRandom` afterwards, whatever happens. */
export function watchRandom(): () => number {
  const before = Math.random;
  if (before === watchedRandom) return before;
  realRandom = before;
  Math.random = watchedRandom;
  return before;
}

export function restoreRandom(before: () => number): void {
  if (before !== watchedRandom) Math.random = before;
}

/** Runs rules so that any slip is an error. */
export function refusingSlips<T>(work: () => T): T {
  const { refuses } = slips;
  const random = watchRandom();
  slips.refuses = true;
  try {
    return work();
  } finally {
    slips.refuses = refuses;
    restoreRandom(random);
  }
}

/** Runs rules on watched states, and throws if they slip. Any other failure may be the watch's own doing. */
export function throwIfSlips(work: () => unknown): void {
  const { sure } = slips;
  try {
    refusingSlips(work);
  } catch (error) {
    if (slips.sure !== sure) throw error;
  }
}

const CALLS_RANDOM = 'it calls Math.random, but rules must be pure. Use turn.roll, with chance: true.';

function undeclaredRead(name: string, fields: readonly string[]): TurnwiseError {
  const nearest = nearestName(name, fields);
  const advice = nearest ? `Did you mean ${nearest}?` : `Declare it, or ask first with '${name}' in ….`;
  return new TurnwiseError(`it reads ${name}, which is not a declared field (${fields.join(', ')}). ${advice}`);
}

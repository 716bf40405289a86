// Two slips that leave no trace in a state: reading a field that is not there, and calling Math.random. Both are
// noticed at no cost to rules that make neither, so every state of every search is watched for them.
import { AuditError, nearestName } from './errors';

/** Counts the slips so far. While `refuses` is set, each is an error that explains it. */
export const slips = { count: 0, refuses: false };

/** What libraries ask of any object, to learn its kind. */
const PROBES = /^(toJSON|then|length|nodeType|href|asymmetricMatch|[_$@].*)$/;

/** A read gets this far only if the record has no such field. A proxy round the record itself would slow every read. */
const MISSING_FIELDS: object = new Proxy(
  { constructor: Object },
  {
    get(base, name, record) {
      if (typeof name === 'symbol' || name in base || PROBES.test(name)) return Reflect.get(base, name, record);
      slips.count++;
      if (slips.refuses) throw undeclaredRead(name, Object.keys(record));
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
  slips.count++;
  if (slips.refuses) throw new AuditError(CALLS_RANDOM);
  return realRandom();
}

/** Starts to watch `Math.random`. Assign what it returns to `Math.random` afterwards, whatever happens. */
export function watchRandom(): () => number {
  const before = Math.random;
  if (before !== watchedRandom) realRandom = before;
  Math.random = watchedRandom;
  return before;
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
    Math.random = random;
  }
}

const CALLS_RANDOM = 'A rule calls Math.random, but rules must be pure. Use turn.roll, with chance: true.';

function undeclaredRead(name: string, fields: readonly string[]): AuditError {
  const nearest = nearestName(name, fields);
  const advice = nearest ? `Did you mean ${nearest}?` : `Declare it, or ask first with '${name}' in ….`;
  return new AuditError(`A rule reads ${name}, which is not a declared field (${fields.join(', ')}). ${advice}`);
}

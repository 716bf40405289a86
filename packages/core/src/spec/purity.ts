import { RuleError } from './errors';
import type { State } from './game-spec';
import {
  boundOf,
  canonicalOf,
  copyState,
  costOf,
  endingOf,
  isOpponentTurn,
  itemOf,
  itemsOf,
  type MoveRef,
  type Outcome,
  offersOf,
  outcomesOf,
} from './interpreter';
import type { Rules } from './rules';

/** How closely {@link inspectState} looks. */
export interface Inspection {
  readonly bound: boolean;
  readonly canonical: boolean;
  /** The most moves per action, and outcomes per move, to try. */
  readonly breadth: number;
}

/**
 * Runs every rule that applies in `state`, and throws a {@link RuleError} for the first that fails, leaves a value
 * that does not fit, or is impure.
 */
export function inspectState(rules: Rules, state: State, inspection: Inspection): void {
  // Running a rule twice would miss `Math.random() < 0.01` nearly every time.
  watchingRandom(refuseRandom, () => {
    if (endingOf(rules, state)) return;
    for (const move of inspectOffer(rules, state, inspection.breadth)) inspectMove(rules, state, move, inspection);
  });
}

/** Runs `work`, and calls `onCall` whenever it calls `Math.random`. */
export function watchingRandom<T>(onCall: () => void, work: () => T): T {
  const random = Math.random;
  Math.random = () => {
    onCall();
    return random();
  };
  try {
    return work();
  } finally {
    Math.random = random;
  }
}

function refuseRandom(): never {
  throw new RuleError('A rule calls Math.random, but rules must be pure. Use turn.roll, with chance: true.', undefined);
}

function inspectOffer(rules: Rules, state: State, breadth: number): MoveRef[] {
  readOnly('isOpponentTurn', state, (copy) => isOpponentTurn(rules, copy));
  return rules.actions.flatMap((action) => {
    readOnly(`the items of ${action.name}`, state, (copy) => itemsOf(action, copy).length);
    readOnly(`when of ${action.name}`, state, (copy) => offersOf(action, copy).map((move) => move.index));
    const offers = offersOf(action, state);
    const stride = Math.ceil(offers.length / breadth) || 1;
    return offers.filter((_, at) => at % stride === 0);
  });
}

function inspectMove(rules: Rules, state: State, move: MoveRef, inspection: Inspection): void {
  const { name } = move.action;
  const item = itemOf(move, state);
  const itemBefore = fingerprint(item);
  readOnly(`cost of ${name}`, state, (copy) => costOf(move, copy));

  const run = () => firstOutcomes(outcomesOf(rules, state, move), inspection.breadth);
  const outcomes = run();
  const firstRun = fingerprint(outcomes);
  if (fingerprint(item) !== itemBefore) throw mutatedItem(name);
  if (fingerprint(run()) !== firstRun) throw unrepeatable(`Action ${name}`);

  for (const outcome of outcomes) {
    if (outcome.ending) continue;
    readOnly('won, lost or ended', outcome.state, (copy) => endingOf(rules, copy));
    const stored = inspection.canonical ? canonicalOf(rules, outcome.state) : outcome.state;
    if (inspection.bound) readOnly('bound', stored, (copy) => boundOf(rules, copy));
  }
}

function firstOutcomes(outcomes: Iterable<Outcome>, most: number): Outcome[] {
  const first: Outcome[] = [];
  for (const outcome of outcomes) if (first.push(outcome) >= most) break;
  return first;
}

/** Runs a rule that must only read the state, and must answer the same twice. */
function readOnly(rule: string, state: State, read: (copy: State) => unknown): void {
  const copy = copyState(state);
  const answer = read(copy);
  if (JSON.stringify(copy) !== JSON.stringify(state)) {
    throw new RuleError(
      `${rule} changes the state, but may only read it. Work on a copy, as in [...s.deck].sort().`,
      undefined,
    );
  }
  if (String(read(copy)) !== String(answer)) throw unrepeatable(rule);
}

/** Returns a test that throws if any fixed item of an `each` has changed since now. */
export function watchItems(rules: Rules): () => void {
  const before = rules.actions.map((action) => fingerprint(action.items));
  return () => {
    const changed = rules.actions.find((action, at) => fingerprint(action.items) !== before[at]);
    if (changed) throw mutatedItem(changed.name);
  };
}

/** Text that differs when a value's contents differ. It copes with cycles, maps and sets. */
function fingerprint(value: unknown): string {
  const seen = new Set<unknown>();
  return JSON.stringify([value], (_, part: unknown) => {
    if (typeof part === 'bigint') return String(part);
    if (typeof part !== 'object' || part === null) return part;
    if (seen.has(part)) return null;
    seen.add(part);
    return part instanceof Map || part instanceof Set ? [...part] : part;
  });
}

function mutatedItem(action: string): RuleError {
  const problem = `Action ${action} changes an item that is not part of the state, but rules must be pure. Keep whatever changes in a field.`;
  return new RuleError(problem, undefined);
}

function unrepeatable(rule: string): RuleError {
  const problem = `${rule} gave two results for one state, but rules must be pure. Keep whatever changes in a field, and copy an outside array before assigning it.`;
  return new RuleError(problem, undefined);
}

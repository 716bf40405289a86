// The rules of a turn, run the plain way: a fresh copy of the state for every outcome, and every value checked.
// Plans, error messages and pages that forbid `new Function` use this. The generator must agree with it.
import { RuleError, TurnwiseError } from './errors';
import type { Ending, State } from './game-spec';
import { describeMisfit } from './misfit';
import type { ActionRule, Rules } from './rules';
import { showValue } from './show';
import { TurnRecorder } from './turn';
import { refuse, validateCost, validateItems } from './validate';

/** An action, with one of its items and that item's position (0 without `each`). */
export interface MoveRef {
  readonly action: ActionRule;
  readonly index: number;
  readonly item: unknown;
}

/** One way in which a move can turn out. */
export interface Outcome<S = State> {
  /** The state at the next choice, or at the end. */
  readonly state: S;
  /** How the game finished, if it did. */
  readonly ending: Ending | undefined;
  /** 1 without dice. */
  readonly probability: number;
  /** Points from `turn.gain`, and from `score` at an ending. */
  readonly gain: number;
}

const ONE_MOVE: readonly unknown[] = [undefined];

/** Copies a state that fits its fields. V8 gives parsed objects the layout of literals, so rules stay optimised. */
export function copyState(state: State): State {
  return JSON.parse(JSON.stringify(state));
}

/** Runs one of the user's rules. Whatever goes wrong becomes an error that names the rule. */
export function guard<T>(rule: string, run: () => T): T {
  try {
    return run();
  } catch (error) {
    if (error instanceof RuleError) throw error;
    const problem = error instanceof TurnwiseError ? `In ${rule}: ${error.message}` : `${rule} threw ${error}`;
    throw new RuleError(problem, undefined, { cause: error });
  }
}

export function endingOf({ spec }: Rules, state: State): Ending | undefined {
  let test: Ending = 'won';
  try {
    if (spec.won?.(state)) return test;
    test = 'lost';
    if (spec.lost?.(state)) return test;
    test = 'ended';
    if (spec.ended?.(state)) return test;
  } catch (error) {
    guard(test, () => {
      throw error;
    });
  }
}

export function isOpponentTurn({ spec }: Rules, state: State): boolean {
  return Boolean(guard('isOpponentTurn', () => spec.isOpponentTurn?.(state)));
}

export function boundOf({ spec }: Rules, state: State, hint: 'bound' | 'guarantee' = 'bound'): number {
  return guard(hint, () => {
    const bound = spec[hint]?.(state);
    return typeof bound === 'number' && !Number.isNaN(bound) ? bound : refuse('The result', bound, 'a number');
  });
}

/** The representative of a state's symmetric twins, as a copy. */
export function canonicalOf(rules: Rules, state: State): State {
  const twin = copyState(state);
  const returned = guard('canonical', () => rules.spec.canonical?.(twin));
  refuseNewState('canonical', returned, twin, state);
  return fitting(rules, twin, () => 'canonical');
}

export function itemsOf({ name, items }: ActionRule, state: State): readonly unknown[] {
  const list = guard(`the items of ${name}`, () => {
    const given = typeof items === 'function' ? items(state) : (items ?? ONE_MOVE);
    validateItems(name, given);
    return given;
  });
  return typeof list === 'number' ? Array.from({ length: list }, (_, index) => index) : list;
}

/** The moves whose `when` holds. One may still reject itself: it then has no outcomes. */
export function offeredMoves(rules: Rules, state: State): MoveRef[] {
  const moves: MoveRef[] = [];
  for (const action of rules.actions) offersOf(action, state, moves);
  return moves;
}

/** Appends one action's offers to `moves`. */
export function offersOf(action: ActionRule, state: State, moves: MoveRef[] = []): MoveRef[] {
  const { name, when } = action;
  const items = itemsOf(action, state);
  guard(`when of ${name}`, () => {
    for (let index = 0; index < items.length; index++) {
      if (!when || when(state, items[index])) moves.push({ action, index, item: items[index] });
    }
  });
  return moves;
}

/** A move's item. One that may be a part of the state is looked up again, in this copy of the state. */
export function itemOf({ action, index, item }: MoveRef, state: State): unknown {
  return typeof item === 'object' ? itemsOf(action, state)[index] : item;
}

export function costOf(move: MoveRef, state: State): number {
  const { name, cost } = move.action;
  if (typeof cost === 'number') return cost;
  return guard(`cost of ${name}`, () => {
    const amount = cost(state, itemOf(move, state));
    validateCost(name, amount);
    return amount + 0;
  });
}

/** A move's name for people: its `label`, or else the action's name and the item. */
export function labelOf(move: MoveRef, state: State): string {
  const { name, items, label } = move.action;
  const item = itemOf(move, state);
  if (typeof label === 'function') return String(guard(`label of ${name}`, () => label(state, item)));
  if (items === undefined) return label ?? name;
  const itemName = (item as { name?: unknown } | null | undefined)?.name ?? item;
  return `${label ?? name} ${typeof itemName === 'string' ? itemName : showValue(itemName)}`;
}

/** Every outcome of a move, unmerged, or of the opening if there is no move. `state` is left as it is. */
export function* outcomesOf(rules: Rules, state: State, move: MoveRef | undefined): Generator<Outcome> {
  const turn = new TurnRecorder(rules.chance);
  const name = move?.action.name ?? 'the opening';
  do {
    const next = copyState(state);
    let ending: Ending | undefined;
    try {
      ending = runTurn(rules, state, next, move, turn);
    } catch (error) {
      if (!turn.rejected) throw error;
    }
    if (turn.rejected) return;
    if (!ending) fitting(rules, next, () => (move ? labelOf(move, state) : name));
    yield { state: next, ending, probability: turn.probability, gain: turn.gained + scoreOf(rules, next, ending) };
  } while (guard(name, () => turn.nextOutcome()));
}

/** The ways in which play can begin. A state given as `from` is already one where a choice is due. */
export function openingsOf(rules: Rules, from: State | undefined): Outcome[] {
  const state = from ?? rules.spec.start;
  try {
    const ending = endingOf(rules, state);
    if (!ending && from) {
      const misfit = describeMisfit(rules.state, from);
      if (misfit) throw new TurnwiseError(`In the given state, ${misfit}.`);
    }
    if (ending || from || rules.firstOpeningStep === rules.steps.length) {
      return [{ state, ending, probability: 1, gain: scoreOf(rules, state, ending) }];
    }
    const outcomes = [...outcomesOf(rules, state, undefined)];
    return outcomes.length > 0 ? outcomes : [{ state, ending: 'lost', probability: 1, gain: 0 }];
  } catch (error) {
    throw error instanceof RuleError ? error.at({ state, moves: [] }) : error;
  }
}

function runTurn(rules: Rules, before: State, state: State, move: MoveRef | undefined, turn: TurnRecorder) {
  let ending: Ending | undefined;
  if (move) {
    const { name, items, apply } = move.action;
    const item = itemOf(move, state);
    const returned = guard(`apply of ${name}`, () =>
      items === undefined ? apply(state, turn) : apply(state, item, turn),
    );
    refuseNewState(`apply of ${name}`, returned, state, before);
    ending = endingOf(rules, state);
  }
  for (let at = move ? 0 : rules.firstOpeningStep; at < rules.steps.length && !ending && !turn.rejected; at++) {
    const step = rules.steps[at];
    const name = `${at < rules.firstOpeningStep ? 'afterAction' : 'beforeAction'}${move ? ` (after ${move.action.name})` : ''}`;
    const returned = guard(name, () => step(state, turn));
    refuseNewState(name, returned, state, before);
    ending = endingOf(rules, state);
  }
  return ending;
}

function scoreOf({ spec: { score } }: Rules, state: State, ending: Ending | undefined): number {
  if (!score || !ending || ending === 'lost') return 0;
  return guard('score', () => {
    const points = score(state);
    return Math.abs(points) <= Number.MAX_SAFE_INTEGER && typeof points === 'number'
      ? points
      : refuse('The result', points, 'a number below 2^53 in size');
  });
}

function fitting(rules: Rules, state: State, after: () => string): State {
  const misfit = describeMisfit(rules.state, state);
  if (misfit) throw new RuleError(`After ${after()}, ${misfit}. Mend the rule or the field.`, undefined);
  return state;
}

/** An arrow rule may return anything by accident, as `(s) => s.deck.pop()` does. A whole new state is a mistake. */
function refuseNewState(rule: string, returned: unknown, state: State, before: State): void {
  if (typeof returned !== 'object' || returned === null || returned === state) return;
  if (returned instanceof Promise) throw new RuleError(`${rule} is async, but rules must be synchronous.`, undefined);
  const names = Object.keys(returned);
  if (names.length === 0 || !names.every((name) => Object.hasOwn(state, name))) return;
  if (names.length < Object.keys(state).length && JSON.stringify(state) !== JSON.stringify(before)) return;
  throw new RuleError(`${rule} returns a new state. Change the state in place instead.`, undefined);
}

import { boundOf, canonicalOf, copyState, ESTIMATES, endingOf, isOpponentTurn, sidesIn, viewOf } from '../spec/ask';
import { contentsOf, sameContents } from '../spec/contents';
import { AuditError } from '../spec/errors';
import { mutatedItem } from '../spec/fixed-items';
import type { State } from '../spec/game-spec';
import { type Outcome, offeredMoves, runsOf } from '../spec/interpreter';
import { costOf, itemOf, itemsOf, type MoveRef, offersOf } from '../spec/moves';
import { outcomeText, stateText } from '../spec/opaque-fields';
import { outcomesOf } from '../spec/outcomes';
import type { Rules } from '../spec/rules';

const NUMERIC_RULES = [...ESTIMATES, 'guess'] as const;

/** The hints that count among the rules. */
export interface HintRules {
  readonly bound: boolean;
  readonly guarantee?: boolean;
  readonly canonical: boolean;
  readonly guess?: boolean;
}

/** Whether the rules that may only read a state leave it alone. If not, {@link inspectState} finds the one at fault. */
export function readersBehave(rules: Rules, state: State, hints: HintRules): boolean {
  const before = stateText(state, rules.opaque);
  for (const move of offeredMoves(rules, state)) costOf(move, state);
  endingOf(rules, state);
  isOpponentTurn(rules, state);
  const repeats = (read: () => unknown): boolean => Object.is(read(), read());
  return (
    NUMERIC_RULES.every((hint) => !hints[hint] || repeats(() => boundOf(rules, state, hint))) &&
    (!hints.canonical || repeats(() => stateText(canonicalOf(rules, state), rules.opaque))) &&
    (!rules.spec.view || repeats(() => showViews(rules, state))) &&
    stateText(state, rules.opaque) === before
  );
}

/**
 * Runs every rule that applies in `state`, and throws a `RuleError` for the first that fails, leaves a value that does
 * not fit, or is impure. `breadth` is the most moves per action, and outcomes per move, to try.
 */
export function inspectState(rules: Rules, state: State, hints: HintRules, breadth = Infinity): void {
  if (readOnly(rules, 'won, lost or ended', state, (copy) => endingOf(rules, copy))) return;
  if (rules.spec.view) readOnly(rules, 'view', state, (copy) => showViews(rules, copy));
  for (const move of inspectOffer(rules, state, breadth)) inspectMove(rules, state, move, hints, breadth);
  inspectHints(rules, state, hints);
}

function showViews(rules: Rules, state: State): string {
  return String(sidesIn(rules).map((side) => stateText(viewOf(rules, state, side), rules.opaque)));
}

export function inspectHints(rules: Rules, state: State, hints: HintRules): void {
  const stored = hints.canonical ? canonicalOf(rules, state) : state;
  if (hints.canonical) readOnly(rules, 'canonical', state, (copy) => stateText(canonicalOf(rules, copy), rules.opaque));
  for (const hint of NUMERIC_RULES)
    if (hints[hint]) readOnly(rules, hint, stored, (copy) => boundOf(rules, copy, hint));
}

function inspectOffer(rules: Rules, state: State, breadth: number): MoveRef[] {
  readOnly(rules, 'isOpponentTurn', state, (copy) => isOpponentTurn(rules, copy));
  const moves = rules.actions.flatMap((action) => {
    // A round that is not due need have no items.
    if (action.replies === undefined || offersOf(action, copyState(state, rules.opaque)).length > 0)
      readOnly(rules, `the items of ${action.name}`, state, (copy) => itemsOf(action, copy).length);
    readOnly(rules, `when of ${action.name}`, state, (copy) => offersOf(action, copy).map((move) => move.index));
    const offers = offersOf(action, state);
    const stride = Math.ceil(offers.length / breadth) || 1;
    return offers.filter((_, at) => at % stride === 0);
  });
  // This throws if a round is due beside another legal move.
  if (rules.simultaneous) offeredMoves(rules, copyState(state, rules.opaque));
  return moves;
}

function inspectMove(rules: Rules, state: State, move: MoveRef, hints: HintRules, breadth: number): void {
  const { name } = move.action;
  const item = itemOf(move, state);
  const itemBefore = contentsOf(item);
  readOnly(rules, `cost of ${name}`, state, (copy) => costOf(move, copy));

  // Lines that merge give no outcome until all have reached the last step, so a few are taken one line at a time.
  const run = () =>
    firstOutcomes(breadth < Infinity ? runsOf(rules, { state, move }) : outcomesOf(rules, state, move), breadth);
  const outcomes = run();
  const textOf = (list: Outcome[]): string => list.map((outcome) => outcomeText(outcome, rules.opaque)).join();
  const firstRun = textOf(outcomes);
  if (!sameContents(contentsOf(item), itemBefore)) throw mutatedItem(name);
  if (textOf(run()) !== firstRun) throw unrepeatable(`Action ${name}`);

  for (const outcome of outcomes) {
    if (outcome.ending) continue;
    readOnly(rules, 'won, lost or ended', outcome.state, (copy) => endingOf(rules, copy));
    inspectHints(rules, outcome.state, hints);
  }
}

function firstOutcomes(outcomes: Iterable<Outcome>, most: number): Outcome[] {
  const first: Outcome[] = [];
  for (const outcome of outcomes) if (first.push(outcome) >= most) break;
  return first;
}

/** Runs a rule that must only read the state, and must answer the same twice. */
function readOnly<T>(rules: Rules, rule: string, state: State, read: (copy: State) => T): T {
  const copy = copyState(state, rules.opaque);
  const answer = read(copy);
  if (stateText(copy, rules.opaque) !== stateText(state, rules.opaque)) {
    throw new AuditError(`${rule} changes the state, but may only read it. Work on a copy, as in [...s.deck].sort().`);
  }
  if (String(read(copy)) !== String(answer)) throw unrepeatable(rule);
  return answer;
}

function unrepeatable(rule: string): AuditError {
  const problem = `${rule} gave two results for one state, but rules must be pure. Keep whatever changes in a field, and copy an outside array before assigning it.`;
  return new AuditError(problem);
}

import { actionBit, endingBit, OWN_BITS } from '../compile/successor-generator';
import { copyState } from '../spec/ask';
import { AuditError, TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { type Outcome, offeredMoves } from '../spec/interpreter';
import { itemsOf, type MoveRef } from '../spec/moves';
import { stateText } from '../spec/opaque-fields';
import { outcomesOf } from '../spec/outcomes';
import { RandomPlayouts } from '../spec/random-playouts';
import type { ActionRule, Rules } from '../spec/rules';

/** In looking for a state where a test holds, about this many characters of JSON are copied. */
const MOST_COPIED = 2 ** 21;

/** A rule that answers yes or no. */
interface Test {
  readonly name: string;
  /** Set in `Transitions.used` once it has held. 0 where no bit tells that. */
  readonly bit: number;
  answersIn(state: State): unknown[];
}

/**
 * Finds a test that never returns a value, as `(s) => { s.hp > 0 }` does not. One that returns nothing only for "no" is
 * fine, so a test is cleared by any other answer, anywhere.
 */
export class SilentTests {
  private suspects: Test[];
  private readonly asked = new Set<Test>();

  constructor(private readonly rules: Rules) {
    this.suspects = testsOf(rules);
  }

  /** Call in states where a choice is due. */
  observe(stateOf: () => State): void {
    if (this.suspects.length === 0) return;
    const state = stateOf();
    this.suspects = this.suspects.filter((test) => {
      const answers = test.answersIn(state);
      if (answers.length > 0) this.asked.add(test);
      return answers.every((answer) => answer === undefined);
    });
  }

  refuse(used: number): void {
    const findSilent = (used: number) => this.suspects.find((test) => this.asked.has(test) && (used & test.bit) === 0);
    if (!findSilent(used)) return;
    // A short search, one from a late position, or a simulation may not have come to where the test holds.
    let held = used;
    for (const { state, ending } of placesToTry(this.rules)) {
      if (ending) held |= endingBit(ending);
      else this.observe(() => copyState(state, this.rules.opaque));
      if (!findSilent(held)) return;
    }
    throw new AuditError(
      `${findSilent(held)?.name} never returns a value in the states that were tried. A function with braces needs a return. For "no", return false.`,
    );
  }
}

/** A few deep games, and then all that lies near the start, breadth first. */
function* placesToTry(rules: Rules): Generator<Pick<Outcome, 'state' | 'ending'>> {
  yield* new RandomPlayouts(rules).runs;
  const limit = { runs: MOST_COPIED / (64 + stateText(rules.start, rules.opaque).length) };
  const found = new Map<string, State>();
  function* play(state: State, move?: MoveRef): Generator<Outcome> {
    for (const outcome of outcomesOf(rules, state, move, limit)) {
      const name = stateText(outcome.state, rules.opaque);
      if (found.has(name)) continue;
      if (!outcome.ending) found.set(name, outcome.state);
      yield outcome;
    }
  }
  try {
    yield* play(rules.start);
    for (const state of found.values())
      for (const move of offeredMoves(rules, state)) {
        if (--limit.runs < 0) return;
        yield* play(state, move);
      }
  } catch (error) {
    // The rules may fail in states that the answer had no need of.
    if (!(error instanceof TurnwiseError)) throw error;
  }
}

function testsOf({ spec, actions }: Rules): Test[] {
  const ofSpec = (['won', 'lost', 'ended', 'isOpponentTurn'] as const)
    .filter((name) => spec[name])
    .map((name) => ({
      name,
      bit: name === 'isOpponentTurn' ? 0 : endingBit(name),
      answersIn: (state: State) => [spec[name]?.(state)],
    }));
  const ofActions = actions.map((action, at) => ({
    name: `when of ${action.name}`,
    bit: actions.length <= OWN_BITS ? actionBit(at) : 0,
    answersIn: (state: State) => answersOfWhen(action, state),
  }));
  return [...ofSpec, ...ofActions.filter((_, at) => actions[at].when)];
}

function answersOfWhen(action: ActionRule, state: State): unknown[] {
  const { when, replies } = action;
  return replies === undefined ? itemsOf(action, state).map((item) => when?.(state, item)) : [when?.(state)];
}

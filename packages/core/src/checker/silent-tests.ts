import { actionBit, endingBit, OWN_BITS } from '../compile/machine';
import { copyState } from '../spec/ask';
import { AuditError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { runSteps } from '../spec/interpreter';
import { itemsOf } from '../spec/moves';
import type { ActionRule, Rules } from '../spec/rules';
import { TrialGames } from '../spec/trial-games';

/** A rule that answers yes or no. */
interface Test {
  readonly name: string;
  /** Set in `Successors.used` once it has held. 0 where no bit tells that. */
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
    // A short search, or one from a late position, may not have come to where the test holds.
    let held = used;
    for (const { state, ending } of new TrialGames(this.rules, runSteps).runs) {
      if (ending) held |= endingBit(ending);
      else this.observe(() => copyState(state));
    }
    const silent = findSilent(held);
    if (!silent) return;
    throw new AuditError(
      `${silent.name} never returns a value, so it never holds. A function with braces needs a return. For "no", return false.`,
    );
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

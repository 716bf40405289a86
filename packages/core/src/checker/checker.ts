// Answers come from generated code, which reuses one plain object for every state. The checker has the interpreter run
// the same rules again on fresh, watched copies. Pure rules cannot tell the difference, so any difference is a finding.

import { AuditError, RuleError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import type { OpaqueFields } from '../spec/opaque-fields';
import type { Rules } from '../spec/rules';
import { refusingRandom, violationIn, watched } from '../spec/watch';
import { OpaqueKeys } from './opaque-keys';
import { type HintRules, inspectState, readersBehave } from './purity';
import { SilentTests } from './silent-tests';

/** Makes a fresh copy of a state ready for a rerun: it leaves it plain, or has it watched. */
export type Prepare = (copy: State) => State;

/** Runs rules again, on copies that have passed through `prepare`. Returns whether they did what they had done before. */
export type Rerun = (prepare: Prepare) => boolean;

export const plain: Prepare = (copy) => copy;

export const UNREPEATABLE =
  'The moves here gave two different results, but rules must be pure. Keep whatever changes in a field, copy an outside array before assigning it, and key no cache by the state object, which the solver reuses.';

/** Whether a rerun agrees. It throws at a read of an undeclared field, and at a call of `Math.random`. */
export function repeats(rerun: Rerun, opaque: OpaqueFields | undefined): boolean {
  // A pure helper that compares prototypes fails on watched copies every time, and on plain ones never.
  return refusingRandom(
    () =>
      agreesWatched(rerun, opaque) || (rerun(plain) && rerun(plain) && rerun(plain) && !agreesWatched(rerun, opaque)),
  );
}

/** Throws only a violation. Any other failure may be the watch's own doing. */
function agreesWatched(rerun: Rerun, opaque: OpaqueFields | undefined): boolean {
  try {
    return rerun((copy) => watched(copy, opaque?.state));
  } catch (error) {
    if (violationIn(error)) throw error;
    return false;
  }
}

/** Checks the rules of one game, in the states that a search or a simulation picks. */
export class Checker {
  private readonly silentTests: SilentTests;
  private readonly opaqueKeys: OpaqueKeys | undefined;

  /** `breadth` is the most moves of an action, and outcomes of a move, to try in looking for the rule at fault. */
  constructor(
    private readonly rules: Rules,
    private readonly hints: HintRules,
    private readonly breadth = Infinity,
  ) {
    this.silentTests = new SilentTests(rules);
    this.opaqueKeys = rules.opaque && new OpaqueKeys(rules, rules.opaque);
  }

  /**
   * Throws an {@link AuditError} unless the rules behave in a state where a choice is due. `stateOf` makes a fresh
   * copy.
   */
  check(stateOf: () => State, rerun: Rerun): void {
    const { rules, hints } = this;
    asFinding(() => {
      if (repeats((prepare) => readersBehave(rules, prepare(stateOf()), hints) && rerun(prepare), rules.opaque)) {
        this.silentTests.observe(stateOf);
        this.opaqueKeys?.checkAfter(stateOf);
        return;
      }
      this.inspect(stateOf);
      throw new AuditError(UNREPEATABLE);
    });
  }

  /** Throws if it finds a rule at fault in a state. A misspelt field comes first, as the better explanation of a NaN. */
  inspect(stateOf: () => State): void {
    const inspect: Rerun = (prepare) => {
      inspectState(this.rules, prepare(stateOf()), this.hints, this.breadth);
      return true;
    };
    if (!refusingRandom(() => agreesWatched(inspect, this.rules.opaque))) inspect(plain);
  }

  /** Call at the end, with the bits of the actions and endings that were ever used. */
  finish(used: number): void {
    this.silentTests.refuse(used);
  }
}

/** Runs rules that the fast path has let pass. Whatever is wrong with them now would have made a wrong answer. */
export function asFinding(work: () => void): void {
  try {
    work();
  } catch (error) {
    throw error instanceof RuleError && !(error instanceof AuditError)
      ? new AuditError(error.problem, [], error.site)
      : error;
  }
}

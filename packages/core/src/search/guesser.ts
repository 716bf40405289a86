import { asFinding, type Rerun, repeats } from '../checker/checker';
import { inspectHints } from '../checker/purity';
import { nextSample } from '../checker/schedule';
import { guessOf } from '../spec/ask';
import { RuleError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import type { Clock } from './clock';
import type { SearchProblem } from './problem';
import { Stepper } from './stepper';

/** Guesses are cut to this size. They stay finite when added up, for an engine takes Infinity as a proof. */
export const LARGEST_GUESS = 1e300;
/** The audit checks all of the first so many guesses, and samples the rest. */
const CHECKED_WHOLE = 64;
const ONLY_GUESS = { bound: false, canonical: false, guess: true };

/** Reads the game's `guess` in stored states. The rule gets a copy of its own, so nothing that it does can reach a proof. */
export class Guesser {
  private stepper: Stepper | undefined = undefined;
  private calls = 0;
  private nextCheck: number;

  constructor(
    private readonly problem: SearchProblem,
    private readonly clock: Clock,
    isAudited: boolean,
  ) {
    this.nextCheck = isAudited ? 0 : Infinity;
  }

  lossAt(keys: Int32Array, node: number): number {
    const { rules, codec } = this.problem;
    this.stepper ??= new Stepper(this.problem);
    this.clock.tick(1);
    try {
      if (this.calls++ >= this.nextCheck) this.check(() => codec.decode(keys, node * codec.width));
      const loss = rules.stakes.worth(guessOf(rules, this.stepper.stateAt(keys, node)));
      return Math.max(-LARGEST_GUESS, Math.min(loss, LARGEST_GUESS));
    } catch (error) {
      throw error instanceof RuleError ? error.at({ state: codec.decode(keys, node * codec.width) }) : error;
    }
  }

  private check(stateOf: () => State): void {
    this.nextCheck = nextSample(this.calls - 1, CHECKED_WHOLE);
    const { rules } = this.problem;
    const inspect: Rerun = (prepare) => {
      inspectHints(rules, prepare(stateOf()), ONLY_GUESS);
      return true;
    };
    asFinding(() => repeats(inspect, rules.opaque));
  }
}

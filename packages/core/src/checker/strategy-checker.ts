import { guard } from '../spec/ask';
import { RuleError, TurnwiseError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { type OpaqueFields, stateText } from '../spec/opaque-fields';
import { showValue } from '../spec/show';
import { RandomCall, Violation } from '../spec/watch';
import { type Rerun, repeats } from './checker';
import { Replays } from './replays';
import { nextSample } from './schedule';

/** So many answers are all checked. A strategy may be slow, so they are few. */
const CHECKED_WHOLE = 128;

const BY_LOT = 'To play by lot, return a list of moves, each with its probability.';

/** Asks a strategy, and checks a sample of its answers as the rules are checked. */
export class StrategyChecker {
  private readonly replays = new Replays();
  private answers = 0;
  private nextCheck = 0;
  /** A bit for each action that it has chosen. */
  private chosen = 0;

  constructor(
    private readonly strategy: (state: State) => unknown,
    private readonly opaque: OpaqueFields | undefined,
  ) {}

  ask(state: State, strategy = this.strategy): unknown {
    try {
      return strategy(state);
    } catch (error) {
      throw blamed(error);
    }
  }

  /** Call after each answer, with the bit of its action. The first choice of each action is always due. */
  isDue(bit: number): boolean {
    return this.answers++ >= this.nextCheck || (this.chosen & bit) !== bit;
  }

  /** Throws unless the strategy gives the same answer again, and only reads. `stateOf` must work until `finish`. */
  check(stateOf: () => State, answer: unknown, bit: number, strategy = this.strategy): void {
    this.chosen |= bit;
    this.nextCheck = nextSample(this.answers - 1, CHECKED_WHOLE);
    const expected = showChoice(answer);
    const rerun: Rerun = (prepare) => {
      const state = prepare(stateOf());
      const before = stateText(state, this.opaque);
      const choice = showChoice(this.ask(state, strategy));
      if (stateText(state, this.opaque) === before) return choice === expected;
      throw new RuleError('The strategy changes the state, but may only read it.', { state: stateOf() });
    };
    this.replays.run(() => {
      if (repeats(rerun, this.opaque)) return;
      const problem = `The strategy chose two different moves in one state, but it must be pure. Keep what it remembers in a field. ${BY_LOT}`;
      throw new RuleError(problem, { state: stateOf() });
    });
  }

  /** Asks again for the answers that it has checked. If few states stand for many games, it does so several times. */
  finish(areFew = false): void {
    this.replays.runAgain(areFew ? CHECKED_WHOLE : 0);
  }
}

function blamed(error: unknown): unknown {
  if (error instanceof RandomCall)
    return new TurnwiseError(`The strategy calls Math.random, but it must be pure. ${BY_LOT}`, { cause: error });
  if (error instanceof Violation)
    return new TurnwiseError(error.message.replace('it', 'The strategy'), { cause: error });
  return guard('The strategy', () => {
    throw error;
  });
}

/** What an answer chooses. A policy's also has a value, which may grow more exact. */
function showChoice(answer: unknown): string {
  if (typeof answer !== 'object' || answer === null || Array.isArray(answer)) return showValue(answer);
  const { action, index, item, label, mix, opponentMix }: State = { ...answer };
  return [action, index, item, label, mix, opponentMix].map(showValue).join();
}

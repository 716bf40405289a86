import { type MoveName, type State, type Strategy, showValue, TurnwiseError } from '@turnwise/core';
import { actionBit, drawFrom, OPPONENT, StrategyChecker } from '@turnwise/core/internal';
import { type Environment, NO_MOVE } from './environment';
import { type KeyPolicy, policyOf } from './key-policy';
import type { Labels } from './labels';

/** One move of a mix. `action` with `item` or `index` names it, or else `label` does. */
export interface WeightedMove extends Partial<MoveName> {
  /** The move's name for people. */
  readonly label?: string;
  /** How likely it is to be played. Those of one mix add up to 1. */
  readonly probability: number;
}

/** A strategy that may also answer with a list of moves, one of which is then drawn at random. */
export type MixedStrategy<S = State> = (state: S) => ReturnType<Strategy<S>> | readonly WeightedMove[];

/** Probabilities typed to four digits are taken as meant. */
const TYPED_TOTAL = 1e-3;

/** Asks a strategy for its move in the environment's state, and checks that it is legal. */
export class Agent {
  /** Set when it draws a move at random. */
  hasDrawn = false;
  /** Of a built-in player, which needs no state unpacked and no move named. */
  readonly policy: KeyPolicy | undefined;
  readonly checker: StrategyChecker;

  constructor(
    private readonly env: Environment,
    private readonly labels: Labels,
    strategy: MixedStrategy,
  ) {
    this.policy = policyOf(strategy, env.rules.spec);
    this.checker = new StrategyChecker(strategy, env.rules.opaque);
  }

  /** One of the moves on offer. It may yet reject itself: then call {@link chooseLegal}. */
  choose(): number {
    if (this.policy !== undefined) return this.policy(this.env.here) as number;
    // A copy of its own, and not a frozen one: that would slow the strategy's array reads for good.
    const shown = this.env.state();
    let answer: unknown;
    let move: number;
    try {
      if (this.env.count === 0) return NO_MOVE;
      answer = this.checker.ask(shown);
      move = this.env.named(answer);
      if (move === NO_MOVE) move = this.pick(answer, shown);
    } catch (error) {
      return this.chooseAfter(error);
    }
    this.review(answer, actionBit(move % this.env.rules.actions.length));
    return move;
  }

  /** The same, with every move tried first. {@link NO_MOVE} if none is legal. */
  chooseLegal(): number {
    this.env.list();
    this.env.keepLegal();
    if (this.env.count === 0) return NO_MOVE;
    try {
      const shown = this.env.state();
      return this.pick(this.ask(shown), shown);
    } catch (error) {
      throw this.env.checker.placed(error);
    }
  }

  /** The strategy's own answer. Its item may be a part of `state`, so read it against that very object. */
  ask(state: State): unknown {
    const answer = this.checker.ask(state);
    if (this.policy === undefined) this.review(answer, 0);
    return answer;
  }

  /** Moves that reject themselves may have confused the answer, or left nothing to choose. */
  private chooseAfter(error: unknown): number {
    const { env } = this;
    env.list();
    const { count } = env;
    env.keepLegal();
    if (count === 0 || env.count < count) return this.chooseLegal();
    throw env.checker.placed(error);
  }

  private review(answer: unknown, bit: number): void {
    if (this.checker.isDue(bit)) this.check(answer, bit);
  }

  private check(answer: unknown, bit: number): void {
    const { codec, here, checker } = this.env;
    const key = here.slice();
    try {
      this.checker.check(() => codec.decode(key, 0), answer, bit);
    } catch (error) {
      throw checker.placed(error);
    }
  }

  /** The move on offer that an answer names, or draws. */
  private pick(answer: unknown, shown: State): number {
    this.env.list();
    return Array.isArray(answer) ? this.draw(answer, shown) : this.match(answer, shown);
  }

  private draw(mix: readonly WeightedMove[], shown: State): number {
    const total = mix.reduce((sum, move) => sum + (move?.probability >= 0 ? move.probability : NaN), 0);
    if (!(Math.abs(total - 1) <= TYPED_TOTAL)) {
      const rule = 'each move of a mix needs a probability, and they must add up to 1';
      throw new TurnwiseError(`The strategy returned ${showValue(mix)}, but ${rule}.`);
    }
    const options = mix
      .filter(({ probability }) => probability > 0)
      .map((entry) => ({
        move: this.match(entry.action ? entry : entry.label, shown),
        probability: entry.probability,
      }));
    this.hasDrawn ||= options.length > 1;
    return drawFrom(options, this.env.random.fraction() * total).move;
  }

  private match(answer: unknown, shown: State): number {
    const { env, labels } = this;
    const move = labels.match(answer, shown);
    if (move !== undefined) return move;
    const legal = env.moves.slice(0, env.count).map((other) => labels.labelOf(other));
    const advice = env.mover === OPPONENT ? " It is the opponent's turn, which may have a player of its own." : '';
    throw new TurnwiseError(
      `The strategy returned ${showValue(answer)}, which does not name one legal move. Legal moves: ${legal.join(', ')}.${advice}`,
    );
  }
}

import { type MoveName, type State, type Strategy, showValue, TurnwiseError } from '@turnwise/core';
import { actionBit, drawFrom, OPPONENT, StrategyChecker } from '@turnwise/core/internal';
import { type Arena, NO_MOVE } from './arena';
import type { Labels } from './labels';
import { type Thinker, thinkerOf } from './thinker';

/** One move of a mix. `action` with `item` or `index` names it, or else `label` does. */
export interface WeightedMove extends Partial<MoveName> {
  /** The move's name for people. */
  readonly label?: string;
  /** How likely it is to be played. Those of one mix add up to 1. */
  readonly probability: number;
}

/** A strategy that may also answer with a list of moves, one of which is then drawn by lot. */
export type MixedStrategy<S = State> = (state: S) => ReturnType<Strategy<S>> | readonly WeightedMove[];

/** Probabilities typed to four digits are taken as meant. */
const TYPED_TOTAL = 1e-3;

/** Asks a strategy for its move in an arena's state, and holds it to the legal ones. */
export class Chooser {
  /** Set when it draws a move by lot. */
  hasDrawn = false;
  /** Of a built-in player, which needs no state unpacked and no move named. */
  readonly thinker: Thinker | undefined;
  readonly checker: StrategyChecker;

  constructor(
    private readonly arena: Arena,
    private readonly labels: Labels,
    strategy: MixedStrategy,
  ) {
    this.thinker = thinkerOf(strategy, arena.rules.spec);
    this.checker = new StrategyChecker(strategy);
  }

  /** One of the moves on offer. It may yet reject itself: then call {@link chooseLegal}. */
  choose(): number {
    if (this.thinker !== undefined) return this.thinker(this.arena.here);
    // A copy of its own, and not a frozen one: that would slow the strategy's array reads for good.
    const shown = this.arena.state();
    let answer: unknown;
    let move: number;
    try {
      if (this.arena.count === 0) return NO_MOVE;
      answer = this.checker.ask(shown);
      move = this.arena.named(answer);
      if (move === NO_MOVE) move = this.pick(answer, shown);
    } catch (error) {
      return this.chooseAfter(error);
    }
    this.review(answer, actionBit(move % this.arena.rules.actions.length));
    return move;
  }

  /** The same, with every move tried first. {@link NO_MOVE} if none is legal. */
  chooseLegal(): number {
    this.arena.list();
    this.arena.keepLegal();
    if (this.arena.count === 0) return NO_MOVE;
    try {
      const shown = this.arena.state();
      return this.pick(this.ask(shown), shown);
    } catch (error) {
      throw this.arena.referee.placed(error);
    }
  }

  /** The strategy's own answer. Its item may be a part of `state`, so read it against that very object. */
  ask(state: State): unknown {
    const answer = this.checker.ask(state);
    this.review(answer, 0);
    return answer;
  }

  /** Moves that reject themselves may have confused the answer, or left nothing to choose. */
  private chooseAfter(error: unknown): number {
    const { arena } = this;
    arena.list();
    const { count } = arena;
    arena.keepLegal();
    if (count === 0 || arena.count < count) return this.chooseLegal();
    throw arena.referee.placed(error);
  }

  private review(answer: unknown, bit: number): void {
    if (this.checker.isDue(bit)) this.check(answer, bit);
  }

  private check(answer: unknown, bit: number): void {
    const { codec, here, referee } = this.arena;
    const key = here.slice();
    try {
      this.checker.check(() => codec.decode(key, 0), answer, bit);
    } catch (error) {
      throw referee.placed(error);
    }
  }

  /** The move on offer that an answer names, or draws. */
  private pick(answer: unknown, shown: State): number {
    this.arena.list();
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
    return drawFrom(options, this.arena.luck.fraction() * total).move;
  }

  private match(answer: unknown, shown: State): number {
    const { arena, labels } = this;
    const move = labels.match(answer, shown);
    if (move !== undefined) return move;
    const legal = arena.moves.slice(0, arena.count).map((other) => labels.labelOf(other));
    const advice = arena.mover === OPPONENT ? " It is the opponent's turn, which may have a player of its own." : '';
    throw new TurnwiseError(
      `The strategy returned ${showValue(answer)}, which does not name one legal move. Legal moves: ${legal.join(', ')}.${advice}`,
    );
  }
}

import { OPPONENT } from '../../compile/machine';
import type { MoveName } from '../../play/play';
import { drawFrom } from '../../play/round';
import { guard } from '../../spec/ask';
import { RuleError, TurnwiseError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { onlyReads } from '../../spec/rule-text';
import { showValue } from '../../spec/show';
import { slips } from '../../spec/watch';
import type { Strategy } from '../evaluate/strategy';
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

/** A strategy is asked twice in this many states. They are not frozen: that would slow its array reads for good. */
const SPOT_CHECKS = 16;
/** Probabilities typed to four digits are taken as meant. */
const TYPED_TOTAL = 1e-3;

/** Asks a strategy for its move in an arena's state, and holds it to the legal ones. */
export class Chooser {
  /** Whether it has drawn a move by lot. */
  hasDrawn = false;
  private asked = 0;
  /** Of a built-in player, which needs no state unpacked and no move named. */
  readonly thinker: Thinker | undefined;
  /** Whether the strategy needs no copy of the state. */
  readonly onlyReads: boolean;

  constructor(
    private readonly arena: Arena,
    private readonly labels: Labels,
    readonly strategy: MixedStrategy,
  ) {
    this.thinker = thinkerOf(strategy, arena.rules.spec);
    this.onlyReads = onlyReads(String(strategy));
  }

  /** One of the moves on offer. It may yet reject itself: then call {@link chooseLegal}. */
  choose(): number {
    if (this.thinker) return this.thinker(this.arena.here);
    try {
      return this.arena.count === 0 ? NO_MOVE : this.askAndPick();
    } catch (error) {
      // Moves that reject themselves may have confused the answer, or left nothing to choose.
      const { count } = this.arena;
      this.arena.keepLegal();
      if (this.arena.count < count) return this.chooseLegal();
      throw this.arena.referee.placed(error);
    }
  }

  /** The same, with every move tried first. {@link NO_MOVE} if none is legal. */
  chooseLegal(): number {
    this.arena.keepLegal();
    try {
      return this.arena.count === 0 ? NO_MOVE : this.askAndPick();
    } catch (error) {
      throw this.arena.referee.placed(error);
    }
  }

  private askAndPick(): number {
    const state = this.arena.state();
    return this.pick(this.ask(state), state);
  }

  /** The strategy's own answer. Its item may be a part of `state`, so read it against that very object. */
  ask(state: State): unknown {
    if (this.asked >= SPOT_CHECKS) return this.call(state);
    const before = JSON.stringify(state);
    const answer = this.call(state);
    if (JSON.stringify(state) !== before)
      throw new TurnwiseError('The strategy changes the state, but may only read it.');
    if (showValue(this.call(state)) !== showValue(answer)) {
      throw new TurnwiseError('The strategy chose two different moves in one state, but it must be pure.');
    }
    this.asked++;
    return answer;
  }

  private call(state: State): unknown {
    const { sure } = slips;
    try {
      return this.strategy(state);
    } catch (error) {
      if (slips.sure !== sure && !(error instanceof RuleError)) throw new TurnwiseError(CALLS_RANDOM);
      return guard('The strategy', () => {
        throw error;
      });
    }
  }

  /** The move on offer that an answer names, or draws. */
  pick(answer: unknown, shown: State): number {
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

const CALLS_RANDOM =
  'The strategy calls Math.random, but it must be pure. To play by lot, return a list of moves, each with its probability.';

import { type GameSpec, type State, TurnwiseError } from '@turnwise/core';
import { NO_MOVE, type Player, PlayerKit, type SamplingOptions, validateCount } from '../player';
import { searchTree } from './search';

/** Options of {@link mcts}. The limits hold for each move, and a search that meets one gives its best so far. */
export interface MctsOptions<S = State> extends SamplingOptions<S> {
  /** How many games to imagine before each move. Default 1,000. */
  readonly simulations?: number;
}

const DEFAULT_SIMULATIONS = 1000;

/**
 * A strategy that thinks before each move, by Monte Carlo tree search. It needs no training, plays for whichever side
 * is to move, and suits games with an opponent. In a round it answers with both sides' mixes. Without a `timeLimit` or a
 * `signal` it is pure.
 *
 * @param spec The game's rules.
 * @param options How hard to think, the seed, and the limits.
 * @example
 * ```ts
 * simulate(spec, mcts(spec, { simulations: 1000 }), { opponent: 'random', runs: 100 }).mean;
 * ```
 */
export function mcts<S>(spec: GameSpec<S>, options: MctsOptions<NoInfer<S>> = {}): Player<S> {
  const kit = new PlayerKit(spec as GameSpec, options as MctsOptions, { name: 'mcts', ownOptions: ['simulations'] });
  const { simulations = DEFAULT_SIMULATIONS } = options;
  validateCount('simulations', simulations, 1);
  const decide = kit.greedy((budget) =>
    searchTree(
      kit,
      budget,
      (depth) => kit.playOut(budget, depth),
      (done) => done < simulations,
    ),
  );
  return kit.strategy((budget) => {
    const decision = decide(budget);
    if (decision !== NO_MOVE || !budget.reason) return decision;
    throw new TurnwiseError(`mcts met the limit on ${budget.reason} before it had looked at one state.`);
  }) as Player<S>;
}

import { type GameSpec, type Move, type State, type StopReason, TurnwiseError } from '@turnwise/core';
import { rulesOf, validateCount } from '@turnwise/core/internal';
import { CycleBreaker, type Ranking } from '../learn/cycle-breaker';
import { Payoff } from '../learn/payoff';
import { profileOf } from '../learn/profile';
import { readOptions, SamplingBudget, type SamplingOptions } from '../simulate/budget';
import { Environment, NO_MOVE } from '../simulate/environment';
import { refuseRounds, strategyOf } from '../simulate/key-policy';
import { PlayOut } from './play-out';
import { TreeSearch } from './search';
import { MctsTree } from './tree';

/** Options of {@link mcts}. The limits hold for each move, and a search that meets one gives its best so far. */
export interface MctsOptions<S = State> extends SamplingOptions<S> {
  /** How many games to imagine before each move. Default 1,000. */
  readonly simulations?: number;
}

const DEFAULT_SIMULATIONS = 1000;

/**
 * A strategy that thinks before each move, by Monte Carlo tree search. It needs no training, plays for whichever side
 * is to move, and suits games with an opponent. Without a `timeLimit` or a `signal` it is pure.
 *
 * @param spec The game's rules.
 * @param options How hard to think, the seed, and the limits.
 * @example
 * ```ts
 * simulate(spec, mcts(spec, { simulations: 1000 }), { opponent: 'random', runs: 100 }).mean;
 * ```
 */
export function mcts<S>(spec: GameSpec<S>, options: MctsOptions<NoInfer<S>> = {}): (state: S) => Move | undefined {
  const { seed, maxTurns } = readOptions(options as MctsOptions, ['simulations']);
  const { simulations = DEFAULT_SIMULATIONS, maxStates = Infinity, from } = options as MctsOptions;
  validateCount('simulations', simulations, 1);
  const rules = rulesOf(spec, 'mcts');
  refuseRounds('mcts', rules);
  const env = new Environment(rules);
  const profile = profileOf(env, env.opener(from), { ...options, seed, maxTurns });
  const payoff = new Payoff(rules.stakes, profile);
  const playOut = new PlayOut(env, payoff, maxTurns);
  // One move may take several searches, which share its limits.
  let budget: SamplingBudget;
  let reason: StopReason | undefined;
  const isTimeUp = (): boolean => reason === 'time' || reason === 'aborted';

  const rank = (): Ranking | undefined => {
    if (isTimeUp()) return undefined;
    const tree = new MctsTree(env, payoff, budget, maxStates);
    const last = budget.games + simulations;
    let search: TreeSearch | undefined;
    try {
      reason = budget.attempt(() => {
        search = new TreeSearch(env, tree, payoff, budget, playOut);
        for (; budget.games < last && search.isOpen; budget.games++) search.simulate();
      });
      return search?.ranking();
    } finally {
      tree.release();
    }
  };
  const cycleBreaker = new CycleBreaker(env, rank, payoff, profile, seed);
  const policy = (key: Int32Array): number => {
    if (isTimeUp()) cycleBreaker.forgetRankings();
    reason = undefined;
    budget = new SamplingBudget(rules, options as MctsOptions);
    const move = cycleBreaker.choose(key);
    if (move === NO_MOVE && reason)
      throw new TurnwiseError(`mcts met the limit on ${reason} before it had looked at one state.`);
    return move;
  };
  return strategyOf(env, policy) as (state: S) => Move | undefined;
}

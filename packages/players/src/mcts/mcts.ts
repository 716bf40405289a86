import { type GameSpec, type Move, type State, type StopReason, TurnwiseError } from '@turnwise/core';
import { rulesOf, validateCount } from '@turnwise/core/internal';
import { Escape, type Ranking } from '../learn/escape';
import { Payoff } from '../learn/payoff';
import { surveyOf } from '../learn/survey';
import { Arena, NO_MOVE } from '../simulate/arena';
import { Budget, readOptions, type SamplingOptions } from '../simulate/budget';
import { refuseRounds, strategyOf } from '../simulate/thinker';
import { PlayOut } from './play-out';
import { TreeSearch } from './search';
import { SearchTree } from './tree';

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
  const rules = rulesOf(spec);
  refuseRounds('mcts', rules);
  const arena = new Arena(rules);
  const survey = surveyOf(arena, arena.opener(from), { ...options, seed, maxTurns });
  const payoff = new Payoff(rules.stakes, survey);
  const playOut = new PlayOut(arena, payoff, maxTurns);
  // One move may take several searches, which share its limits.
  let budget: Budget;
  let reason: StopReason | undefined;
  const isTimeUp = (): boolean => reason === 'time' || reason === 'aborted';

  const rank = (): Ranking | undefined => {
    if (isTimeUp()) return undefined;
    const tree = new SearchTree(arena, payoff, budget, maxStates);
    const last = budget.games + simulations;
    let search: TreeSearch | undefined;
    try {
      reason = budget.attempt(() => {
        search = new TreeSearch(arena, tree, payoff, budget, playOut);
        for (; budget.games < last && search.isOpen; budget.games++) search.simulate();
      });
      return search?.ranking();
    } finally {
      tree.release();
    }
  };
  const way = new Escape(arena, rank, payoff, survey, seed);
  const think = (): number => {
    if (isTimeUp()) way.forgetRankings();
    reason = undefined;
    budget = new Budget(rules, options as MctsOptions);
    const move = way.choose(arena.here);
    if (move === NO_MOVE && reason)
      throw new TurnwiseError(`mcts met the limit on ${reason} before it had looked at one state.`);
    return move;
  };
  return strategyOf(arena, seed, think) as (state: S) => Move | undefined;
}

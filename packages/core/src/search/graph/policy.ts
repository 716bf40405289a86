import { describeMove } from '../../play/play';
import { roundIn } from '../../play/round';
import { isOpponentTurn } from '../../spec/ask';
import type { State } from '../../spec/game-spec';
import { startOf } from '../../spec/outcomes';
import type { Limits } from '../options';
import type { SearchProblem } from '../problem';
import { storedKey } from '../replay';
import type { BestMove, Policy } from '../result';
import type { PolicyWork, Search } from '../search';
import { NO_CHOICE } from './brackets';
import type { MoveChooser } from './line';
import { bestKnownMove, boundsAfter } from './look-ahead';
import { bestKnownMixes, chosenMixes } from './matrix/round-policy';
import { realMove } from './symmetric-move';
import type { Valuation } from './valuation';

/** The chosen move in a real state. Undefined if the valuation has none for it. */
export function chosenIn(values: Valuation, choose: MoveChooser, state: State): BestMove | undefined {
  const { topology, stakes } = values;
  const key = storedKey(topology.search.problem, state);
  const known = values.memo?.recall(key);
  const node = topology.nodeOf(key);
  let id = known?.choice ?? NO_CHOICE;
  if (node >= 0) id = known ? values.choiceGiven(node, known) : choose(node);
  if (id === NO_CHOICE) return undefined;
  const round = roundIn(topology.search.problem.rules, state);
  if (round) return chosenMixes(values, state, round);
  const move = realMove(topology, key, id, state);
  return move && { ...describeMove(move, state), value: stakes.worth(known?.loss ?? values.upper(node)) };
}

/** The best move known in a real state, with what it is proven to earn. It never searches. */
export function bestKnownIn(values: Valuation, state: State): BestMove | undefined {
  const round = roundIn(values.topology.search.problem.rules, state);
  if (round) return bestKnownMixes(values, state, round);
  const chosen = chosenIn(values, (node) => values.choice(node), state);
  const best = chosen ? undefined : bestKnownMove(values, state);
  if (!best) return chosen;
  const isOpponent = isOpponentTurn(values.topology.search.problem.rules, state);
  const { upper } = isOpponent ? boundsAfter(values, { state, ending: undefined }) : best;
  return { ...describeMove(best.move, state), value: values.stakes.worth(upper) };
}

/** A policy that may search when it is asked. */
interface SearchingPolicy extends Policy {
  readonly search: Search;
  readonly work: PolicyWork;
}

/** The count of a policy's work. One that is not from a search has done none. */
export function workOf(policy: Policy): PolicyWork {
  return (policy as Partial<SearchingPolicy>).work ?? { runs: 0 };
}

/** What a policy has solved. Undefined unless it is from a search. */
export function problemOf(policy: Policy): SearchProblem | undefined {
  return (policy as Partial<SearchingPolicy>).search?.problem;
}

/** A policy that asks each source in turn. It has no move where the game is over. */
export function policyOf({ topology: { search } }: Valuation, ...sources: Policy[]): Policy {
  const policy: Policy = (given) => {
    const { state, ending } = startOf(search.problem.rules, given);
    if (ending) return undefined;
    for (const source of sources) {
      const move = source(state);
      if (move) return move;
    }
  };
  return Object.defineProperties(policy, { search: { value: search }, work: { value: search.policyWork } });
}

/** The same policy, which gives up any search once the signal is aborted, and from then on has no move. */
export function policyUntil(policy: Policy, signal: Limits['signal']): Policy {
  const { search } = policy as Partial<SearchingPolicy>;
  const limited: Policy = (state) => {
    if (signal?.aborted) return undefined;
    if (!signal || !search) return policy(state);
    let move: BestMove | undefined;
    search.budget.attempt(() => {
      move = search.budget.clock.watching(signal, () => policy(state));
    });
    return signal.aborted ? undefined : move;
  };
  return Object.defineProperty(limited, 'work', { value: workOf(policy) });
}

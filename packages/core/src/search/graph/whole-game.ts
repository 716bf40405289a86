import { TurnwiseError } from '../../spec/errors';
import { type SolveOptions, withHints } from '../options';
import { Search } from '../search';
import { SearchStopped, type StopReason } from '../stopped';
import { Memory } from '../stores/memory';
import { type BrokenTies, breakTies } from './ties';
import { Topology } from './topology';
import { Valuation } from './valuation';
import { valueAll } from './walk';

/** A game in which every reachable state has its value and its best move. */
export interface WholeGame extends BrokenTies {
  readonly values: Valuation;
}

/** Every reachable state, with its exact value and all of its moves. Call it inside `search.attempt`. */
export function valueWholeGame(search: Search, scratch: Memory = new Memory(search.budget.ledger)): WholeGame {
  const values = new Valuation(
    new Topology(search, { keepsMoves: true }),
    search.problem.rules.stakes,
    search.budget.memory,
  );
  valueAll(values, scratch);
  values.topology.expander.finish();
  // In a cycle of rounds, a state may have a value that no mix attains.
  for (const node of values.topology.hasRounds ? values.topology.nodes() : [])
    if (!values.isSettled(node)) throw new SearchStopped('incomplete');
  return { values, ...breakTies(values) };
}

/** Values the game of `search` again, with no cut-off and under other limits. */
export function wholeGameOf({ problem: { rules }, options }: Search, limits: SolveOptions): WholeGame | StopReason {
  const { from, hints, maxMemory, audit } = options;
  const search = new Search(rules, withHints({ from, hints, maxMemory, audit, ...limits }, ['canonical']));
  let whole: WholeGame | undefined;
  const stop = search.budget.attempt(() => {
    whole = valueWholeGame(search);
  });
  if (stop) search.budget.memory.release();
  else search.liftLimits();
  return whole ?? (stop as StopReason);
}

/** A game is valued whole for the sake of sensible moves if it has this many states, or not many more than were stored. */
const SMALL_GAME = 2 ** 16;
/** With chance no win is the quickest. The only benefit is that the policy breaks ties as `explain` does. */
const SMALL_GAME_OF_LUCK = 2 ** 13;
/** So there a game must be tiny, or not many times larger than its proof. */
const TINY_GAME = 2 ** 8;
const TIMES_THE_PROOF = 8;

/** The whole game, if it is small enough to value. */
export function wholeGameIfSmall(search: Search, signal: SolveOptions['signal']): WholeGame | undefined {
  const maxStates = search.problem.rules.hasLuck
    ? Math.min(SMALL_GAME_OF_LUCK, Math.max(TINY_GAME, TIMES_THE_PROOF * search.counters.stored))
    : Math.max(SMALL_GAME, search.counters.engineName === 'dp' ? 2 * search.counters.stored : 0);
  if (search.counters.stored > Math.min(maxStates, search.budget.ledger.thresholds.wholeGame)) return undefined;
  try {
    const whole = wholeGameOf(search, { maxStates, signal });
    return typeof whole === 'string' ? undefined : whole;
  } catch (error) {
    // The rules may fail in states that the search had no need of.
    if (!(error instanceof TurnwiseError)) throw error;
  }
}

import type { Graph } from '../search/graph/graph';
import { withHints } from '../search/options';
import type { ResultBase } from '../search/result';
import { Search } from '../search/search';
import type { StopReason } from '../search/stopped';
import { Memory } from '../search/stores/memory';
import { TurnwiseError } from '../spec/errors';
import type { GameSpec, State } from '../spec/game-spec';
import { type Rules, rulesOf } from '../spec/rules';
import { showValue } from '../spec/show';
import { type Position, positionIn } from './move-values';
import { type AnalysisOptions, solveGraph, worthOf } from './options';

/** A game in which every reachable state has its value. */
export interface CompleteAnalysis<S = State> extends ResultBase {
  /** Every value is proven. */
  readonly status: 'complete';
  /** What best play is worth from the start. Null if no win is certain. */
  readonly value: number | null;
  /** The value of a state and of its moves, as plain data. A state that play cannot reach is solved afresh. */
  at(state: S): Position;
  /** Only when stopped. */
  readonly reason?: undefined;
}

/** An analysis that met a limit, and so knows no value. */
export interface StoppedAnalysis extends ResultBase {
  /** Nothing is proven. */
  readonly status: 'stopped';
  /** The limit that was met. */
  readonly reason: StopReason;
  /** Only when complete. */
  readonly value?: undefined;
  /** Only when complete. */
  readonly at?: undefined;
}

/** The result of {@link analyse}. */
export type Analysis<S = State> = CompleteAnalysis<S> | StoppedAnalysis;

/**
 * Finds the exact value of every reachable state, so that any move can be judged at once. Of the hints it uses only
 * `canonical`; states and moves are those of the real game even so.
 *
 * @example
 * const hint = analyse(spec).at?.(state).best;
 */
export function analyse<S>(spec: GameSpec<S>, options: AnalysisOptions<NoInfer<S>> = {}): Analysis<S> {
  return analyseRules(rulesOf(spec), options as AnalysisOptions) as Analysis<S>;
}

function analyseRules(rules: Rules, options: AnalysisOptions): Analysis {
  const { search, graph, reason } = solveAll(rules, options);
  const base = { stats: search.stats(), assumes: search.uses.canonical ? (['canonical'] as const) : [] };
  if (!graph) return { status: 'stopped', reason, ...base };

  // Once play has left the first graph it keeps to the second, whose best moves make progress among themselves.
  let aside: { search: Search; graph: Graph } | undefined;
  const at = (state: State): Position => {
    const known = (aside && positionIn(aside.search, aside.graph, state)) ?? positionIn(search, graph, state);
    if (known) return known;
    const { maxStates, maxMemory, timeLimit } = options;
    const fresh = solveAll(rules, { maxStates, maxMemory, timeLimit, from: state, hints: false });
    const found = fresh.graph && positionIn(fresh.search, fresh.graph, state);
    if (!found) {
      const cause = fresh.reason ? `met the limit on ${fresh.reason}` : 'showed that a rule is not pure';
      throw new TurnwiseError(`The analysis does not hold ${showValue(state)}, and solving it afresh ${cause}.`);
    }
    aside?.search.memory.release();
    aside = fresh;
    return found;
  };
  return { status: 'complete', value: worthOf(search, graph, graph.value(graph.root)), at, ...base };
}

type Solved = { search: Search } & ({ graph: Graph; reason?: undefined } | { graph?: undefined; reason: StopReason });

function solveAll(rules: Rules, options: AnalysisOptions): Solved {
  const search = new Search(rules, withHints(options, ['canonical']));
  search.engineName = 'dp';
  let graph: Graph | undefined;
  const reason = search.attempt(() => {
    graph = solveGraph(search, new Memory(search.ledger));
  });
  if (!reason) return { search, graph: graph as Graph };
  search.memory.release();
  return { search, reason };
}

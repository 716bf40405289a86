// Primal heuristics, as in branch and bound: quick searches for a good play, run in the pauses of the search for a proof.
import type { Engine } from './contract';
import type { Graph } from './graph/graph';
import { routeOf } from './graph/line';
import { ROOT } from './graph/state-table';
import { ScoreTree } from './paths/scores/score-tree';
import type { Search } from './search';
import { Space } from './space';
import { SearchStopped, type StopReason } from './stopped';

/** Looks for good plays under the budget of a side search, and offers them to its incumbent. */
export interface PrimalHeuristic {
  readonly name: string;
  /** One run, which adds to `counters.expanded` in proportion to the effort. Returns the limit that stopped it, if any. */
  run(effort: number): StopReason | undefined;
}

/** Makes a heuristic for one side search. It may keep what it learns from run to run. */
export type HeuristicFactory = (side: Search) => PrimalHeuristic;

/** A heuristic whose runs are those of an engine. */
export function heuristicOf(engineFor: (effort: number) => Engine): HeuristicFactory {
  return (side) => {
    const space = new Space(side);
    return { name: engineFor(1).name, run: (effort) => space.serve(engineFor(effort)) };
  };
}

/** What helps the engine that `solve` has chosen. */
export interface Helpers {
  readonly heuristics: readonly HeuristicFactory[];
  /** Takes over from a tree that keeps finding better ways to the same states. */
  readonly fallback: Engine;
}

/** All amounts of work are in expansions. A game that takes fewer than this is solved with no heuristic. */
const FIRST_PAUSE = 2 ** 10;
/** The proof's work for each unit of the heuristics', while they find better plans and once they do not. */
const PROOF_SHARE = { improving: 4, stale: 16 };
/** The same once the share `from` of the time limit has passed, when the proof may well not finish. */
const HURRIED_SHARE = { improving: 0.5, stale: 1.5, from: 1 / 10 };
/** The heuristics count as improving until so many rounds in a row have found nothing better. */
const PATIENCE = 2;
/** Each round has so many times the effort of the last. */
const GROWTH = 2;
/** The fallback takes over once this share of a tree's expansions have been of reopened states. */
const MOST_REOPENED = 0.6;

/**
 * A search for a proof may have no plan until its very end. This interrupts it now and then for a round, in which each
 * heuristic runs once. Their plans are there if it stops, and let it drop the states that cannot beat them.
 */
export class HeuristicScheduler {
  /** Whether the search was stopped so that the fallback can take over. */
  needsFallback = false;
  private readonly side: Search;
  private heuristics: PrimalHeuristic[];
  private effort = 1;
  /** The work of the last round, and of all of them. */
  private lastWork = 0;
  private work = 0;
  private lastMs = 0;
  /** How many rounds in a row have found nothing better. Infinity once one has run out of room. */
  private failures = 0;
  private readonly workBefore: number;

  constructor(
    private readonly search: Search,
    private readonly helpers: Helpers,
    private readonly prover: Space,
  ) {
    this.side = search.sideSearch();
    this.heuristics = helpers.heuristics.map((make) => make(this.side));
    this.workBefore = search.counters.expanded;
    search.budget.pause = () => this.pause();
    search.budget.nextPause = this.workBefore + FIRST_PAUSE;
  }

  /** Call when the proof has ended, with its graph if that is unfinished. The heuristics get the room that it has filled. */
  finish(stop: StopReason | undefined, graph: Graph | undefined): void {
    const { search } = this;
    search.budget.nextPause = Infinity;
    if (graph && (stop === 'time' || stop === 'aborted')) search.liftLimits();
    if (graph) this.takeOver(graph);
    if (stop !== 'states' && stop !== 'memory') return;
    const most = this.work + Math.max(this.proofWork, 64 * FIRST_PAUSE);
    while (this.work + GROWTH * this.lastWork <= most && !search.incumbent.gap.isClosed) {
      if (this.runRound(0)) return;
    }
  }

  private get proofWork(): number {
    return this.search.counters.expanded - this.workBefore - this.work;
  }

  private pause(): void {
    const { problem, budget, incumbent, counters } = this.search;
    const { proofWork } = this;
    const { currentTree: tree, lastGraph: graph } = this.prover;
    this.needsFallback = tree instanceof ScoreTree && tree.reopened > FIRST_PAUSE + MOST_REOPENED * proofWork;
    if (this.needsFallback) throw new SearchStopped('incomplete');

    while (proofWork >= this.due()) {
      const stop = this.runRound(tree?.size ?? graph?.size ?? 0);
      if (stop === 'time' || stop === 'aborted') throw new SearchStopped(stop);
      if (stop) this.failures = Infinity;
      // A graph breaks ties by itself, so it must go on.
      if (incumbent.gap.isClosed && !(graph && problem.rules.spec.tieBreak)) throw new SearchStopped('incomplete');
    }
    budget.nextPause = counters.expanded + Math.min(this.due() - proofWork, FIRST_PAUSE);
  }

  /** The work of the proof at which the next round is due. One that could not finish in time never is. */
  private due(): number {
    const { timeLimit = Infinity } = this.search.options;
    const { elapsed } = this.search.budget.clock;
    if (this.failures === Infinity || elapsed + GROWTH * this.lastMs > timeLimit) return Infinity;
    const shares = elapsed > HURRIED_SHARE.from * timeLimit ? HURRIED_SHARE : PROOF_SHARE;
    const isImproving = this.failures < PATIENCE || this.search.incumbent.gap.upper === Infinity;
    const isLastChance = isImproving && elapsed + 1.5 * GROWTH * this.lastMs > timeLimit;
    return isLastChance ? 0 : shares[isImproving ? 'improving' : 'stale'] * (this.work + GROWTH * this.lastWork);
  }

  /** Runs each heuristic once, while so many states are held for the proof. */
  private runRound(held: number): StopReason | undefined {
    const { budget, counters, incumbent } = this.side;
    const { gap } = incumbent;
    const before = { upper: gap.upper, expanded: counters.expanded, ms: budget.clock.elapsed };
    let stop: StopReason | undefined;
    budget.held = held;
    for (const heuristic of this.heuristics) {
      if (!counters.engineName.includes(`+${heuristic.name}`)) counters.engineName += `+${heuristic.name}`;
      stop = heuristic.run(this.effort);
      budget.unproven = 0;
      if (stop || gap.isClosed) break;
    }
    if (gap.upper < before.upper) this.search.observer?.({ type: 'scout', cost: gap.upper });
    this.failures = gap.upper < before.upper ? 0 : this.failures + 1;
    this.lastMs = budget.clock.elapsed - before.ms;
    this.lastWork = Math.max(1, counters.expanded - before.expanded);
    this.work += counters.expanded - before.expanded;
    if (!stop) this.effort *= GROWTH;
    return stop;
  }

  /** Gives the incumbent what an unfinished graph knows, and frees the graph. */
  private takeOver({ valuation }: Graph): void {
    const { problem, budget, incumbent } = this.search;
    const upper = valuation.upper(ROOT);
    incumbent.loss.raise(valuation.lower(ROOT));
    if (upper < Math.min(incumbent.loss.upper, problem.rules.stakes.worst)) {
      const choose = (node: number): number => valuation.choice(node);
      budget.attempt(() => incumbent.offer(upper, routeOf(valuation, choose)));
    }
    incumbent.loss.pending = undefined;
    // This frees the heuristics' columns too.
    budget.memory.release();
    this.heuristics = this.helpers.heuristics.map((make) => make(this.side));
  }
}

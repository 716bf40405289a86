import type { Engine } from '../contract';
import type { Graph } from '../graph/graph';
import { routeOf } from '../graph/line';
import { ROOT } from '../graph/state-table';
import type { Search } from '../search';
import { Space } from '../space';
import { SearchStopped, type StopReason } from '../stopped';
import { ScoreTree } from './scores/score-tree';

/** The engines that help the one that `solve` has chosen for a game of scores. */
export interface Helpers {
  /** One quick look for a good plan. It takes time in proportion to the width. */
  scout(width: number): Engine;
  /** Takes over from a tree that keeps finding better ways to the same states. */
  readonly relief: Engine;
}

/** All amounts of work are in expansions. A game that takes fewer than this is solved with no scout. */
const FIRST_PAUSE = 2 ** 10;
/** How much the proof gets for each expansion of a scout, while scouts find better plans and once they do not. */
const PROOF_SHARE = { improving: 4, stale: 16 };
/** The same once so much of the time limit has passed that a plan may be all there will be. */
const HURRIED_SHARE = { improving: 0.5, stale: 1.5, from: 1 / 10 };
/** Scouts count as finding better plans until so many in a row have not. */
const PATIENCE = 2;
const WIDENING = 2;
/** A tree is relieved once this much of its work has been done over. */
const MOST_REPEATED = 0.6;

/**
 * A search for a proof may have no plan until its very end. This interrupts it now and then for a scout, each wider than
 * the last. Their plans are there if it stops, and let it drop the states that cannot beat them.
 */
export class Scouting {
  /** Whether the search was stopped so that the relief can take over. */
  needsRelief = false;
  private readonly side: Search;
  private space: Space;
  private width = 1;
  /** The work of the last scout, and of all of them. */
  private lastWork = 0;
  private work = 0;
  private lastMs = 0;
  /** How many scouts in a row have found nothing better. Infinity once one has run out of room. */
  private failures = 0;
  private readonly workBefore: number;

  constructor(
    private readonly search: Search,
    private readonly helpers: Helpers,
    private readonly prover: Space,
  ) {
    this.side = search.sideSearch();
    this.space = new Space(this.side);
    this.workBefore = search.counters.expanded;
    search.budget.pause = () => this.pause();
    search.budget.nextPause = search.counters.expanded + FIRST_PAUSE;
  }

  /** Call when the proof has ended, with its graph if that is unfinished. Scouts get the room that it has run out of. */
  finish(stop: StopReason | undefined, graph: Graph | undefined): void {
    const { search } = this;
    search.budget.nextPause = Infinity;
    if (graph && (stop === 'time' || stop === 'aborted')) search.liftLimits();
    if (graph) this.takeOver(graph);
    if (stop !== 'states' && stop !== 'memory') return;
    const most = this.work + Math.max(this.proofWork, 64 * FIRST_PAUSE);
    while (this.work + WIDENING * this.lastWork <= most && !search.incumbent.gap.isClosed) {
      if (this.scout(0)) return;
    }
  }

  private get proofWork(): number {
    return this.search.counters.expanded - this.workBefore - this.work;
  }

  private pause(): void {
    const { search, proofWork } = this;
    const { currentTree: tree, lastGraph: graph } = this.prover;
    this.needsRelief = tree instanceof ScoreTree && tree.reopened > FIRST_PAUSE + MOST_REPEATED * proofWork;
    if (this.needsRelief) throw new SearchStopped('incomplete');

    while (proofWork >= this.due()) {
      const stop = this.scout(tree?.size ?? graph?.size ?? 0);
      if (stop === 'time' || stop === 'aborted') throw new SearchStopped(stop);
      if (stop) this.failures = Infinity;
      // A graph breaks ties by itself, so it must go on.
      const isDone = search.incumbent.gap.isClosed && !(graph && search.problem.rules.spec.tieBreak);
      if (isDone) throw new SearchStopped('incomplete');
    }
    search.budget.nextPause = search.counters.expanded + Math.min(this.due() - proofWork, FIRST_PAUSE);
  }

  /** The work of the proof at which the next scout is due. One that could not finish in time never is. */
  private due(): number {
    const { timeLimit = Infinity } = this.search.options;
    const { elapsed } = this.search.budget.clock;
    if (this.failures === Infinity || elapsed + WIDENING * this.lastMs > timeLimit) return Infinity;
    const shares = elapsed > HURRIED_SHARE.from * timeLimit ? HURRIED_SHARE : PROOF_SHARE;
    const isImproving = this.failures < PATIENCE || this.search.incumbent.gap.upper === Infinity;
    const isLastChance = isImproving && elapsed + 1.5 * WIDENING * this.lastMs > timeLimit;
    return isLastChance ? 0 : shares[isImproving ? 'improving' : 'stale'] * (this.work + WIDENING * this.lastWork);
  }

  /** Runs one scout, while so many states are held for the proof. */
  private scout(held: number): StopReason | undefined {
    const { search } = this;
    const { expanded } = search.counters;
    const { gap } = search.incumbent;
    const before = gap.upper;
    const started = search.budget.clock.elapsed;
    const engine = this.helpers.scout(this.width);
    if (!search.counters.engineName.endsWith(engine.name)) search.counters.engineName += `+${engine.name}`;
    this.side.budget.held = held;
    const stop = this.space.serve(engine);
    this.side.budget.unproven = 0;
    if (gap.upper < before) search.observer?.({ type: 'scout', cost: gap.upper });
    this.failures = gap.upper < before ? 0 : this.failures + 1;
    this.lastMs = search.budget.clock.elapsed - started;
    this.lastWork = Math.max(1, search.counters.expanded - expanded);
    this.work += search.counters.expanded - expanded;
    if (!stop) this.width *= WIDENING;
    return stop;
  }

  /** Keeps what an unfinished graph knows, and frees it. */
  private takeOver({ valuation }: Graph): void {
    const { search } = this;
    const { incumbent } = search;
    incumbent.loss.raise(valuation.lower(ROOT));
    if (valuation.upper(ROOT) < Math.min(incumbent.loss.upper, search.problem.rules.stakes.worst)) {
      search.budget.attempt(() => {
        incumbent.offer(
          valuation.upper(ROOT),
          routeOf(valuation, (node) => valuation.choice(node)),
        );
      });
    }
    incumbent.loss.pending = undefined;
    search.budget.memory.release();
    this.space = new Space(this.side);
  }
}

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
    this.space = new Space(search, undefined, true);
    this.workBefore = search.expanded;
    search.pause = () => this.pause();
    search.nextPause = search.expanded + FIRST_PAUSE;
  }

  /** Call when the proof has ended, with its graph if that is unfinished. Scouts get the room that it has run out of. */
  finish(stop: StopReason | undefined, graph: Graph | undefined): void {
    const { search } = this;
    search.nextPause = Infinity;
    if (graph && (stop === 'time' || stop === 'aborted')) search.liftLimits();
    if (graph) this.takeOver(graph);
    if (stop !== 'states' && stop !== 'memory') return;
    const most = this.work + Math.max(this.proofWork, 64 * FIRST_PAUSE);
    while (this.work + WIDENING * this.lastWork <= most && search.provenBound < search.bestCost) {
      if (this.scout(0)) return;
    }
  }

  private get proofWork(): number {
    return this.search.expanded - this.workBefore - this.work;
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
      const isDone = search.provenBound >= search.bestCost && !(graph && search.rules.spec.tieBreak);
      if (isDone) throw new SearchStopped('incomplete');
    }
    search.nextPause = search.expanded + Math.min(this.due() - proofWork, FIRST_PAUSE);
  }

  /** The work of the proof at which the next scout is due. One that could not finish in time never is. */
  private due(): number {
    const { timeLimit = Infinity } = this.search.options;
    const { elapsed } = this.search.clock;
    if (this.failures === Infinity || elapsed + WIDENING * this.lastMs > timeLimit) return Infinity;
    const shares = elapsed > HURRIED_SHARE.from * timeLimit ? HURRIED_SHARE : PROOF_SHARE;
    const isImproving = this.failures < PATIENCE || this.search.bestCost === Infinity;
    const isLastChance = isImproving && elapsed + 1.5 * WIDENING * this.lastMs > timeLimit;
    return isLastChance ? 0 : shares[isImproving ? 'improving' : 'stale'] * (this.work + WIDENING * this.lastWork);
  }

  /** Runs one scout, while so many states are held for the proof. */
  private scout(held: number): StopReason | undefined {
    const { search } = this;
    const { expanded, unproven, observer, bestCost } = search;
    const started = search.clock.elapsed;
    const engine = this.helpers.scout(this.width);
    if (!search.engineName.endsWith(engine.name)) search.engineName += `+${engine.name}`;
    Object.assign(search, { held, observer: undefined, nextPause: Infinity });
    const stop = this.space.serve(engine);
    Object.assign(search, { held: 0, observer, unproven });
    if (search.bestCost < bestCost) observer?.({ type: 'scout', cost: search.bestCost });
    this.failures = search.bestCost < bestCost ? 0 : this.failures + 1;
    this.lastMs = search.clock.elapsed - started;
    this.lastWork = Math.max(1, search.expanded - expanded);
    this.work += search.expanded - expanded;
    if (!stop) this.width *= WIDENING;
    return stop;
  }

  /** Keeps what an unfinished graph knows, and frees it. */
  private takeOver({ valuation }: Graph): void {
    const { search } = this;
    search.provenBound = Math.max(search.provenBound, valuation.lower(ROOT));
    if (valuation.upper(ROOT) < Math.min(search.bestCost, search.rules.stakes.worst)) {
      search.attempt(() => {
        search.bestWin = routeOf(valuation, (node) => valuation.choice(node));
        search.bestCost = valuation.upper(ROOT);
      });
    }
    search.bracket = undefined;
    search.memory.release();
    this.space = new Space(search, undefined, true);
  }
}

// Primal heuristics, as in branch and bound: quick searches for a good play, run in the pauses of the search for a proof.
import { AuditError, RuleError } from '../spec/errors';
import type { Engine } from './contract';
import type { Graph } from './graph/graph';
import { routeOf } from './graph/line';
import { ROOT } from './graph/state-registry';
import { Meter } from './meter';
import type { Limits } from './options';
import { ScoreTree } from './paths/scores/score-tree';
import type { Search } from './search';
import { Space } from './space';
import { SearchStopped, type StopReason } from './stopped';

/** Looks for good plays under the budget of a side search, and offers them to its incumbent. */
export interface PrimalHeuristic {
  readonly name: string;
  /** The work of the last run, in expansions. Before the first, an estimate. */
  readonly lastWork: number;
  /** Each run takes about so many times as long as the last. */
  readonly growth: number;
  /** Returns the limit that stopped it, if any. */
  run(): StopReason | undefined;
}

/** Makes a heuristic for one side search. It may keep what it learns from run to run. */
export type HeuristicFactory = (side: Search) => PrimalHeuristic;

/** A heuristic whose runs are those of an engine, each with twice the effort of the last. */
export function heuristicOf(engineFor: (effort: number) => Engine): HeuristicFactory {
  return (side) => {
    const space = new Space(side);
    let effort = 1;
    const heuristic = {
      name: engineFor(effort).name,
      lastWork: 0,
      growth: 2,
      run() {
        const before = side.counters.expanded;
        const stop = space.serve(engineFor(effort));
        heuristic.lastWork = Math.max(1, side.counters.expanded - before);
        effort *= heuristic.growth;
        return stop;
      },
    };
    return heuristic;
  };
}

/** What helps the engine that `solve` has chosen. */
export interface Helpers {
  readonly heuristics: readonly HeuristicFactory[];
  /** Takes over from a tree that keeps finding better ways to the same states. */
  readonly fallback: Engine;
}

/** Work is counted in expansions. A game that takes fewer than this is solved with no heuristic. */
const FIRST_PAUSE = 2 ** 10;
/**
 * The proof's share for each unit of the heuristics': in work while they find better plans, in work once they do not, in
 * time, and in work after a stop. A plan prunes little from a search for the least cost, so there they only insure
 * against a stop.
 */
const PROOF_SHARES = {
  score: { improving: 4, stale: 16, timed: 4, last: 1 },
  cost: { improving: 256, stale: 256, timed: 8, last: 32 },
};
/** Shares go by time once this part of the time limit has passed. Until then a search repeats exactly. */
const TIMED_FROM = 1 / 10;
/** Under a score, the proof's share of the time once so much of the limit has passed: while plans improve, and in any case. */
const HURRIED = { share: 1 / 2, improving: 1 / 2, stale: 3 / 4 };
/** The heuristics count as improving until their work has grown so many times over with nothing better found. */
const PATIENCE = 3;
/** The heuristic that found the best plan gets so many times as much as another. */
const LEADER_WEIGHT = 3;
/** The fallback takes over once this share of a tree's expansions have been of reopened states. */
const MOST_REOPENED = 0.6;

/** What a heuristic has spent so far. */
interface Account {
  readonly heuristic: PrimalHeuristic;
  work: number;
  ms: number;
  lastMs: number;
  isRetired: boolean;
}

/**
 * A search for a proof may have no plan until its very end. This interrupts it now and then, for one run of a heuristic.
 * Their plans are there if it stops, and let it drop the states that cannot beat them.
 */
export class HeuristicScheduler {
  /** Whether the search was stopped so that the fallback can take over. */
  needsFallback = false;
  /** Most searches end before they need any. */
  private opened: { readonly side: Search; readonly accounts: Account[] } | undefined = undefined;
  private leader: Account | undefined = undefined;
  /** Of all the heuristics. */
  private work = 0;
  private ms = 0;
  private workAtBestPlan = 0;
  /** The expansions that were not this proof's. */
  private otherExpansions: number;

  constructor(
    private readonly search: Search,
    private readonly helpers: Helpers,
    private readonly prover: Space,
  ) {
    this.otherExpansions = search.counters.expanded;
    if (search.problem.rules.stakes.countsCost && !mayBeInterrupted(search.options)) return;
    search.budget.pause = () => this.pause();
    search.budget.nextPause = search.counters.expanded + FIRST_PAUSE;
  }

  /** Call when the proof has ended, with its graph if that is unfinished. The heuristics get the room that it has filled. */
  finish(stop: StopReason | undefined, graph: Graph | undefined): void {
    const { search } = this;
    search.budget.nextPause = Infinity;
    if (graph && (stop === 'time' || stop === 'aborted')) search.liftLimits();
    if (graph) this.takeOver(graph);
    if (stop !== 'states' && stop !== 'memory') return;
    // Whoever meters a search wants a proof, and cheaply.
    if (search.options.signal instanceof Meter) return;
    for (const account of this.opened?.accounts ?? []) account.isRetired = false;
    const share = search.problem.rules.stakes.countsCost ? PROOF_SHARES.cost.last : PROOF_SHARES.score.last;
    const most = this.work + Math.max(this.proofWork / share, 64 * FIRST_PAUSE);
    for (let next = this.next('work'); next && !search.incumbent.gap.isClosed; next = this.next('work')) {
      if (this.work + priceOf(next, 'work') > most) next.isRetired = true;
      else if (isFinal(this.run(next, 0))) return;
    }
  }

  private get proofWork(): number {
    return this.search.counters.expanded - this.otherExpansions;
  }

  private pause(): void {
    const { problem, budget, incumbent, counters } = this.search;
    const { currentTree: tree, lastGraph: graph } = this.prover;
    this.needsFallback = tree instanceof ScoreTree && tree.reopened > FIRST_PAUSE + MOST_REOPENED * this.proofWork;
    if (this.needsFallback) throw new SearchStopped('incomplete');

    for (let next = this.due(); next; next = this.due()) {
      const stop = this.run(next, tree?.size ?? graph?.size ?? 0);
      if (isFinal(stop)) throw new SearchStopped(stop);
      // A graph breaks ties by itself, so it must go on.
      if (incumbent.gap.isClosed && !(graph && problem.rules.spec.tieBreak)) throw new SearchStopped('incomplete');
    }
    budget.nextPause = counters.expanded + FIRST_PAUSE;
  }

  /** The heuristic whose next run fits their share, if any does. */
  private due(): Account | undefined {
    const { problem, options, budget, incumbent } = this.search;
    const { elapsed } = budget.clock;
    const { countsCost, countsGain } = problem.rules.stakes;
    const shares = PROOF_SHARES[countsCost ? 'cost' : 'score'];
    if (incumbent.gap.isClosed) return undefined;
    const spent = elapsed / (options.timeLimit ?? Infinity);
    const hasFreshPlan = this.work < PATIENCE * this.workAtBestPlan;
    if (spent > TIMED_FROM) {
      const next = this.next('ms');
      const isHurried = countsGain && spent > (hasFreshPlan ? HURRIED.improving : HURRIED.stale);
      const share = isHurried ? HURRIED.share : shares.timed;
      return next && elapsed - this.ms >= share * (this.ms + priceOf(next, 'ms') / 2) ? next : undefined;
    }
    if (countsCost && this.proofWork < shares.stale * FIRST_PAUSE) return undefined;
    const next = this.next('work');
    const share = hasFreshPlan || incumbent.gap.upper === Infinity ? shares.improving : shares.stale;
    return next && this.proofWork >= share * (this.work + priceOf(next, 'work')) ? next : undefined;
  }

  /** The heuristic that will have had the least of its share after its next run. One that could not finish in time has none. */
  private next(unit: 'work' | 'ms'): Account | undefined {
    const { options, budget } = this.search;
    const timeLeft = (options.timeLimit ?? Infinity) - budget.clock.elapsed;
    const loadOf = (account: Account): number =>
      (account[unit] + priceOf(account, unit)) / (account === this.leader ? LEADER_WEIGHT : 1);
    let next: Account | undefined;
    for (const account of this.open().accounts) {
      if (account.isRetired || priceOf(account, 'ms') > timeLeft) continue;
      if (!next || loadOf(account) < loadOf(next)) next = account;
    }
    return next;
  }

  private open(): { readonly side: Search; readonly accounts: Account[] } {
    if (this.opened) return this.opened;
    const side = this.search.sideSearch();
    const accounts = this.helpers.heuristics.map((make) => ({
      heuristic: make(side),
      work: 0,
      ms: 0,
      lastMs: 0,
      isRetired: false,
    }));
    this.opened = { side, accounts };
    return this.opened;
  }

  /** Runs a heuristic once, while so many states are held for the proof. */
  private run(account: Account, held: number): StopReason | undefined {
    const { problem, budget, counters, incumbent } = this.open().side;
    const { heuristic } = account;
    const { gap } = incumbent;
    const before = { upper: gap.upper, expanded: counters.expanded, ms: budget.clock.elapsed };
    if (!counters.engineName.includes(`+${heuristic.name}`)) counters.engineName += `+${heuristic.name}`;
    budget.held = held;
    let stop: StopReason | undefined;
    try {
      stop = heuristic.run();
    } catch (error) {
      // A long line may overflow a field that every line short enough to matter fits. The proof meets any fault that counts.
      if (!problem.rules.stakes.countsCost || !(error instanceof RuleError) || error instanceof AuditError) throw error;
      stop = 'incomplete';
    }
    budget.unproven = 0;
    account.isRetired = stop !== undefined;
    account.lastMs = budget.clock.elapsed - before.ms;
    account.ms += account.lastMs;
    account.work += heuristic.lastWork;
    this.ms += account.lastMs;
    this.work += heuristic.lastWork;
    this.otherExpansions += counters.expanded - before.expanded;
    if (gap.upper < before.upper) {
      this.leader = account;
      this.workAtBestPlan = this.work;
      this.search.observer?.({ type: 'scout', cost: gap.upper });
    }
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
    this.opened = undefined;
  }
}

/** What a heuristic's next run is likely to take. */
function priceOf({ heuristic, lastMs }: Account, unit: 'work' | 'ms'): number {
  return heuristic.growth * (unit === 'work' ? heuristic.lastWork : lastMs);
}

function isFinal(stop: StopReason | undefined): stop is 'time' | 'aborted' {
  return stop === 'time' || stop === 'aborted';
}

/** After any other limit there is still time to look for a plan. */
function mayBeInterrupted({ timeLimit, signal }: Limits): boolean {
  return timeLimit !== undefined || (signal !== undefined && !(signal instanceof Meter));
}

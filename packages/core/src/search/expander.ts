import { Checker } from '../checker/checker';
import { inspectState } from '../checker/purity';
import { type Loan, StaleCache } from '../compile/cache/lookup';
import { TransitionCache } from '../compile/cache/transition-cache';
import { addTransition, interpretedGenerator } from '../compile/interpreted-generator';
import { privateGenerator, Shape } from '../compile/shape';
import type { Job, Rows, SuccessorGenerator, Wants } from '../compile/successor-generator';
import { AuditError, RuleError } from '../spec/errors';
import { watchItems } from '../spec/fixed-items';
import type { State } from '../spec/game-spec';
import { RandomCounter } from '../spec/watch';
import { type Allowance, priceOfCheck } from './allowance';
import type { Merging } from './merging';
import { placeAt, stateBefore } from './replay';
import { RuleWatch } from './rule-watch';
import type { Search } from './search';
import { SearchStopped } from './stopped';
import type { Nodes } from './stores/nodes';
import { TransitionBatch } from './stores/transition-batch';
import type { Prefetcher } from './threads/prefetcher';
import { WholeMoves } from './whole-moves';

const MANY_ROWS = 2 ** 13;
/** Where no cache says which moves are new, one node in so many is compared with its whole moves. */
const COMPARE_EVERY = 64;

/** Runs the moves of stored nodes. It has the rules watched on the way, and explains what goes wrong in them. */
export class Expander {
  readonly transitions: TransitionBatch;
  /** With threads. Tell it which nodes come next, and it has them run ahead. */
  readonly prefetcher: Prefetcher | undefined;
  private readonly job: Job;
  private readonly shape: Shape;
  private generator: SuccessorGenerator;
  /** Most programs solve once, so the first search of a shape has code of its own from the start. */
  private generatorIsShared: boolean;
  private cache: TransitionCache | undefined = undefined;
  private tablesFrom: number;
  /** Only while small pauses are open, in a search that can start again without them. */
  private wholeMoves: WholeMoves | undefined = undefined;
  private readonly checkItems: (() => void) | undefined = undefined;
  private readonly random = new RandomCounter();
  /** There is none until a check is due. */
  private watch: RuleWatch | undefined = undefined;

  constructor(
    private readonly search: Search,
    wants: Wants,
    private readonly merging?: Merging,
  ) {
    const { rules, codec } = search.problem;
    const { allowance } = search;
    this.transitions = new TransitionBatch(search.budget.memory, codec.width, wants.mode);
    this.job = { rules, codec, wants, stages: merging?.stages, out: this.transitions };
    this.prefetcher = search.prefetchers?.for(this.job);
    this.shape = Shape.of(this.job);
    this.generatorIsShared = this.shape.searches++ > 0 || allowance?.isLight === true;
    this.generator = this.buildGenerator();
    this.tablesFrom = rules.chance ? Infinity : search.budget.ledger.thresholds.transitionCache;
    if (allowance && (allowance.isFresh || !allowance.isLight)) this.checkItems = watchItems(rules);
  }

  /** Fills the rows with the ways in which play can begin. */
  open(): TransitionBatch {
    this.transitions.count = 0;
    for (const opening of this.search.openings()) {
      if (this.transitions.count === this.transitions.capacity) this.growBatch();
      try {
        addTransition(this.job, -1, 0, 0, opening);
      } catch (error) {
        throw error instanceof RuleError ? error.at({ state: opening.state, moves: [] }) : error;
      }
    }
    return this.transitions;
  }

  /** Fills the rows with the moves of one or more nodes from `from` on, and returns the first node not run. */
  run(nodes: Nodes, from: number, to: number, takesLoan = false): number {
    const { search, transitions } = this;
    const loan = this.cache?.loan;
    if (loan !== undefined) loan.isWanted = takesLoan;
    if (search.counters.expanded >= search.budget.nextPause) search.budget.pause?.();
    search.budget.clock.tick(transitions.count + 1);
    if (this.generatorIsShared && search.counters.expanded >= search.budget.ledger.thresholds.privateCode) {
      this.generatorIsShared = false;
      this.generator = this.buildGenerator();
    }
    const end = Math.min(to, from + search.budget.clock.stride);
    if (search.counters.expanded >= this.tablesFrom) this.startCache();
    // To look a move up is quicker than to fetch it from another thread.
    const isPrefetched =
      this.prefetcher !== undefined &&
      !this.cache?.isInUse &&
      this.prefetcher.approach(nodes, from, end, search.counters.expanded);
    const prefetcher = isPrefetched ? this.prefetcher : undefined;
    if (this.merging?.judge() === true) {
      this.cache?.forget();
      if (!this.merging.hasSmallPauses) this.wholeMoves = undefined;
    }
    if (this.wholeMoves?.agree() === false) throw new StaleCache();
    let next: number;
    this.random.start();
    try {
      next = this.fillBatch(nodes, from, end, prefetcher);
    } catch (error) {
      throw error instanceof SearchStopped || error instanceof StaleCache
        ? error
        : this.explain(error, nodes, from, end);
    } finally {
      this.random.stop();
    }
    if (search.allowance !== undefined) this.audit(search.allowance, nodes, from, next);
    if (!takesLoan) this.merging?.count(nodes.keys.data, from, next, transitions);
    if (this.wholeMoves !== undefined) this.pickForComparison(this.wholeMoves, nodes, from, next);
    search.counters.expanded += next - from;
    if (this.job.rules.opaque !== undefined) search.budget.ledger.chargeOpaque(this.job.rules.opaque);
    return next;
  }

  /** Runs `work`, which runs many nodes one by one. `Math.random` is then replaced only once. */
  inOneGo<T>(work: () => T): T {
    this.random.start();
    try {
      return work();
    } finally {
      this.random.stop();
    }
  }

  get lentRows(): Rows | undefined {
    return this.cache?.loan?.rows;
  }

  /** Like `run` for one node. The rows that the transition cache knows may stay there, and come as a loan. */
  borrow(nodes: Nodes, node: number): Loan | undefined {
    const { cache, merging, search } = this;
    const loan = cache?.loan;
    // Pauses are judged by whole rows.
    if (loan === undefined || cache?.isInUse !== true || merging?.isJudging(search.counters.expanded) === true) {
      this.run(nodes, node, node + 1);
      return undefined;
    }
    if (cache.lendsAll(nodes.keys.data, node)) {
      search.budget.clock.tick(loan.length);
      search.counters.expanded++;
    } else this.run(nodes, node, node + 1, true);
    return loan;
  }

  /** For a game with dice that has grown large: opens the small pauses, and tries the transition cache. */
  speedUp(nodes: Nodes): void {
    const { merging, job } = this;
    const { problem, canStartAgain, setup } = this.search;
    if (setup.mayUseCache === false) return;
    merging?.openSmallPauses(problem.rules, (share) => stateBefore(problem, nodes, Math.floor(share * nodes.size)));
    if (!canStartAgain) return;
    if (merging?.hasSmallPauses)
      this.wholeMoves = new WholeMoves(
        job,
        merging,
        () => this.generator,
        () => this.growBatch(),
      );
    this.startCache();
  }

  /** Fills the rows with the moves of a node that has been run before. It is not counted, and meets no limit. */
  rerun(nodes: Nodes, node: number): TransitionBatch {
    this.fillBatch(nodes, node, node + 1);
    return this.transitions;
  }

  /** Call when the search has ended without an error. */
  finish(): void {
    // A policy may search on, and nobody would start that again.
    if (this.job.rules.chance) this.cache = this.wholeMoves = undefined;
    this.checkItems?.();
    this.job.rules.opaque?.checkLent();
    this.watch?.finish();
  }

  /** An error about a node, with its state and the moves that led there. */
  place(error: RuleError, nodes: Nodes, node: number): RuleError {
    return placeAt(this.search, error, nodes, node);
  }

  /** A node whose moves were new to the cache may do what no other has done. */
  private pickForComparison(wholeMoves: WholeMoves, { keys, width }: Nodes, from: number, to: number): void {
    const { expanded } = this.search.counters;
    const isDue = this.cache?.isInUse ? this.cache.wasNew : (expanded % COMPARE_EVERY) + to - from >= COMPARE_EVERY;
    if (isDue && wholeMoves.hasCredit(expanded)) wholeMoves.due = keys.data.slice(from * width, (from + 1) * width);
  }

  private startCache(): void {
    this.tablesFrom = Infinity;
    if (this.search.setup.mayUseCache !== false && TransitionCache.suit(this.job))
      this.cache = new TransitionCache(this.job, this.generator);
  }

  private fillBatch({ keys }: Nodes, from: number, to: number, prefetcher?: Prefetcher): number {
    for (; ; this.growBatch()) {
      this.transitions.winner = -1;
      const generator = this.cache?.isInUse === true ? this.cache.generator : this.generator;
      const next =
        prefetcher === undefined
          ? generator(keys.data, from, to)
          : prefetcher.fill(generator, this.transitions, keys.data, from, to);
      if (next >= 0) return next;
      this.refuseIfVast(keys.data);
    }
  }

  /** The first time that one node overflows many rows, the interpreter runs it, and estimates how many there would be. */
  private refuseIfVast(keys: Int32Array): void {
    const { capacity, parents } = this.transitions;
    if (!this.search.problem.rules.chance || capacity < MANY_ROWS || capacity >= 2 * MANY_ROWS) return;
    interpretedGenerator(this.job)(keys, parents[capacity - 1], parents[capacity - 1] + 1);
  }

  private growBatch(): void {
    this.transitions.grow();
    this.generator = this.buildGenerator();
  }

  private buildGenerator(): SuccessorGenerator {
    const generator = this.generatorIsShared ? this.shape.sharedGenerator(this.job) : privateGenerator(this.job);
    this.cache?.replace(generator);
    return generator;
  }

  /** With dice, the cache merges equal outcomes and lends them, and the checker needs each in the batch. */
  private runPlainly(nodes: Nodes, node: number, to: number): void {
    const loan = this.cache?.loan;
    if (loan === undefined || to > node + 1) return;
    const { used } = this.transitions;
    while (this.generator(nodes.keys.data, node, node + 1) < 0) this.growBatch();
    this.transitions.used |= used;
    loan.length = 0;
  }

  /** Has the checker look at the batch in hand, if any of it is due. */
  private audit(allowance: Allowance, nodes: Nodes, from: number, to: number): void {
    const { search, transitions } = this;
    const hasFirstUse = (transitions.used & allowance.unused) !== 0;
    const checksAll = hasFirstUse || this.random.calls > 0 || search.setup.watchesEveryState === true;
    if (!checksAll && allowance.skips(priceOfCheck(search.problem.codec) * (transitions.count + to - from))) return;
    this.runPlainly(nodes, from, to);
    this.watch ??= new RuleWatch(search, this.job, allowance);
    try {
      this.watch.look(nodes, from, to, checksAll);
    } catch (error) {
      this.checkItems?.();
      // The rows may be wrong through no fault of the rules. A search without tables will tell.
      throw error instanceof AuditError && this.cache?.isInUse ? new StaleCache() : error;
    }
    if (hasFirstUse) this.checkItems?.();
    allowance.noteUse(transitions.used);
  }

  /** The generator knows only that something failed. Running the same nodes slowly finds what, and throws it. */
  private explain(error: unknown, nodes: Nodes, from: number, to: number): RuleError {
    const { rules } = this.search.problem;
    for (let node = from; node < to; node++) {
      const stateOf = (): State => stateBefore(this.search.problem, nodes, node);
      try {
        if (this.search.allowance) new Checker(rules, this.job.wants).inspect(stateOf);
        else inspectState(rules, stateOf(), this.job.wants);
      } catch (fault) {
        throw fault instanceof RuleError ? this.place(fault, nodes, node) : fault;
      }
    }
    this.finish();
    const problem = `A rule failed once (${error}) and not when run again, but rules must be pure. Key no cache by the state object, which the solver reuses.`;
    return Object.assign(new AuditError(problem), { cause: error });
  }
}

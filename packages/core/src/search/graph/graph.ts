import { OPPONENT } from '../../compile/successor-generator';
import type { Guide, NodeId, StateGraph } from '../contract';
import { LARGEST_GUESS } from '../guesser';
import type { Search } from '../search';
import { Memory } from '../stores/memory';
import { Claims } from './claims';
import { GraphWatcher } from './graph-watcher';
import { MemoSearch } from './memo/memo-search';
import { FIRST_STATE, ROOT, UNSTORED } from './state-registry';
import { Topology } from './topology';
import { Valuation } from './valuation';
import { Walk } from './walk';

/** Enters whatever is expanded, and expands nothing. */
const AS_FOUND: Guide = { enters: () => true };

/** The {@link StateGraph} that an engine sees: a topology, and its valuation for the game's own stakes and hints. */
export class Graph implements StateGraph {
  /** The node whose value is wanted. A policy moves it, to solve on from there. */
  root: NodeId = ROOT;
  readonly worst: number;
  readonly topology: Topology;
  readonly valuation: Valuation;
  private claims: Claims | undefined = undefined;
  /** For walks and claims, which a finished search has no more use for. */
  private scratch: Memory;
  /** A guide may start a walk inside a walk. */
  private idleWalks: Walk[] = [];
  private memoSearch: MemoSearch | undefined = undefined;
  private memoScratch: Memory;

  constructor(search: Search) {
    const { stakes } = search.problem.rules;
    this.worst = stakes.worst;
    this.topology = new Topology(search, {
      bound: search.problem.facts.bound && !stakes.endlessIsDraw,
      guarantee: search.problem.facts.guarantee,
    });
    this.valuation = new Valuation(this.topology, stakes, search.budget.memory);
    this.topology.listener = this.valuation.listener = new GraphWatcher(this.valuation);
    this.scratch = new Memory(search.budget.ledger);
    this.memoScratch = new Memory(search.budget.ledger);
    search.incumbent.loss.pending = () => this.bracket();
  }

  get size(): number {
    return this.topology.size;
  }

  get stored(): number {
    return Math.max(this.topology.size, this.valuation.memo?.size ?? 0);
  }

  get lossRounding(): number {
    return this.topology.edges.mean.rounding;
  }

  expand(node: NodeId): void {
    this.topology.expand(node);
  }

  glance(node: NodeId): void {
    this.topology.expand(node, true);
  }

  isExpanded(node: NodeId): boolean {
    return this.topology.isExpanded(node);
  }

  isOpponent(node: NodeId): boolean {
    return this.topology.mover(node) === OPPONENT;
  }

  columns(node: NodeId): number {
    return this.topology.columns(node);
  }

  firstMove(node: NodeId): number {
    return this.topology.firstMove(node);
  }

  endMove(node: NodeId): number {
    return this.topology.endMove(node);
  }

  loss(move: number): number {
    return this.topology.edges.losses.data[move];
  }

  actionName(move: number): string {
    return this.topology.actionName(move);
  }

  moveId(move: number): number {
    return this.topology.moveId(move);
  }

  firstOutcome(move: number): number {
    return this.topology.firstOutcome(move);
  }

  target(outcome: number): NodeId {
    return this.topology.target(outcome);
  }

  probability(outcome: number): number {
    return this.topology.edges.probability(outcome);
  }

  lower(node: NodeId): number {
    return this.valuation.lower(node);
  }

  upper(node: NodeId): number {
    return this.valuation.upper(node);
  }

  moveLower(move: number): number {
    this.valuation.measure(move, this.loss(move));
    return this.valuation.moveLower;
  }

  moveUpper(move: number): number {
    this.valuation.measure(move, this.loss(move));
    return this.valuation.moveUpper;
  }

  guess(node: NodeId): number {
    const { search, states } = this.topology;
    if (search.guesser === undefined || node === ROOT) return 0;
    if (node > ROOT) return search.guesser.lossAt(states.keys.data, node - FIRST_STATE);
    // A guess at a chance may be any number, so only the extremes are sure to rank an ending rightly.
    const loss = this.upper(node);
    if (loss === this.worst) return LARGEST_GUESS;
    return search.problem.rules.stakes.isChance ? -LARGEST_GUESS : loss;
  }

  moveGuess(move: number): number {
    const { edges, search, unstoredKeys } = this.topology;
    let guess = this.loss(move);
    for (let outcome = this.firstOutcome(move); outcome < this.firstOutcome(move + 1); outcome++) {
      const target = edges.targets.data[outcome];
      const rest = target === UNSTORED ? (search.guesser?.lossAt(unstoredKeys.data, outcome) ?? 0) : this.guess(target);
      guess += this.probability(outcome) * rest;
    }
    return guess;
  }

  isRuledOut(node: NodeId, move: number): boolean {
    return this.valuation.isRuledOut(node, move);
  }

  value(node: NodeId): number {
    return this.valuation.isSettled(node) ? this.valuation.upper(node) : (this.claims?.lossOf(node) ?? NaN);
  }

  isSettled(node: NodeId): boolean {
    return !Number.isNaN(this.value(node));
  }

  backUp(node: NodeId): void {
    if (this.topology.isExpanded(node)) this.valuation.backUp(node);
  }

  walk(guide: Guide = AS_FOUND, start: NodeId = this.root, mostNodes?: number): void {
    const walk = this.idleWalks.pop() ?? new Walk(this.valuation, this.scratch, this.valuation.mayCutOff);
    walk.from(start, guide, mostNodes);
    this.idleWalks.push(walk);
  }

  walkAbreast(guide: Guide): void {
    const { root, topology, valuation } = this;
    const mayUseMemo = topology.slots === 1 && MemoSearch.suits(topology);
    const mostNodes = mayUseMemo ? FIRST_STATE + topology.search.budget.ledger.thresholds.largeGraph : Infinity;
    if (topology.size <= mostNodes) this.walk(guide, root, mostNodes);
    if (topology.size > mostNodes) {
      valuation.backUpAndRelease(root);
      if (!valuation.isSettled(root)) this.searchInMemo(guide);
    }
    this.release(root);
  }

  settle(node: NodeId, value: number, move: number): void {
    this.claims ??= new Claims(this.valuation, this.scratch);
    this.claims.add(node, value, move);
  }

  release(node: NodeId): void {
    this.testClaims();
    this.topology.release(node);
  }

  /** Throws if the engine has settled a node at a value that its moves do not prove. */
  testClaims(): void {
    this.claims?.testAll((node) => this.walk(AS_FOUND, node));
  }

  private searchInMemo(guide: Guide): void {
    try {
      this.memoSearch ??= new MemoSearch(this.valuation, this.memoScratch);
      this.memoSearch.from(this.root, guide);
    } catch (error) {
      this.dropMemoSearch();
      throw error;
    }
  }

  private dropMemoSearch(): void {
    this.memoScratch.release();
    this.memoScratch = new Memory(this.memoScratch.ledger);
    this.memoSearch = undefined;
  }

  private bracket(): { lower: number; upper: number } {
    const opening = this.isExpanded(ROOT) ? this.firstMove(ROOT) : -1;
    return {
      lower: opening < 0 ? this.lower(ROOT) : this.moveLower(opening),
      upper: opening < 0 ? this.upper(ROOT) : this.moveUpper(opening),
    };
  }

  /** Frees what only a running engine needs. */
  tidy(): void {
    this.scratch.release();
    this.scratch = new Memory(this.scratch.ledger);
    this.dropMemoSearch();
    this.claims = undefined;
    this.idleWalks = [];
  }
}

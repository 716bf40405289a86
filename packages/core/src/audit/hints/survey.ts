import type { NodeId } from '../../search/contract';
import { ROOT } from '../../search/graph/state-registry';
import { Topology } from '../../search/graph/topology';
import { Valuation } from '../../search/graph/valuation';
import { valueAll } from '../../search/graph/walk';
import type { SolveOptions } from '../../search/options';
import type { Search } from '../../search/search';
import { type Column, Memory } from '../../search/stores/memory';
import { guard } from '../../spec/ask';
import type { RuleError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { labelOf } from '../../spec/moves';
import type { Rules } from '../../spec/rules';
import type { Witness } from './report';

/**
 * A whole game with no hint applied. States are found breadth first, so a lower id is never further from the start,
 * and the first counterexample is a shortest one.
 *
 * `canonical` may rewrite a state to one that play cannot reach. A search stores those and trusts the other hints in
 * them, so they follow the reachable states here, with all that they lead to.
 */
export class Survey {
  readonly rules: Rules;
  readonly graph: Topology;
  readonly values: Valuation;
  /** The nodes before this one are expanded. */
  expandedEnd = ROOT + 1;
  /** The nodes before this one are reachable. Infinity until all of those are found. */
  reachableEnd = Infinity;
  private readonly twins: Column<Int32Array>;

  constructor(readonly search: Search) {
    this.rules = search.problem.rules;
    this.graph = new Topology(search, { keepsMoves: true });
    this.values = new Valuation(this.graph, this.rules.stakes, search.budget.memory);
    this.twins = search.budget.memory.ints();
  }

  findReachable(): void {
    const { graph } = this;
    graph.expand(ROOT);
    for (; this.expandedEnd < graph.size; this.expandedEnd++) graph.expand(this.expandedEnd);
    this.reachableEnd = graph.size;
  }

  /** Records a node's representative, which becomes a node if it is new. */
  setTwin(node: NodeId, representative: State): void {
    this.twins.reserve(node + 1)[node] = this.graph.add(this.search.problem.codec.keyOf(representative), node);
  }

  /** The node to which `canonical` rewrites this one. An ending is its own. */
  twinOf(node: NodeId): NodeId {
    return !this.graph.isState(node) ? node : this.twins.data[node];
  }

  /** Gives every node its true value. */
  settle(): void {
    this.values.catchUp();
    valueAll(this.values, new Memory(this.search.budget.ledger), this.graph.nodes());
  }

  /** Puts bounds on the nodes that are expanded so far, in one pass from the furthest. */
  bracket(): void {
    this.values.catchUp();
    for (let node = this.expandedEnd - 1; node > ROOT; node--) {
      this.search.budget.clock.tickQuickly(1);
      this.values.backUp(node);
    }
  }

  /** Whether `settle` gave every node a value. In a cycle of rounds, one may have a value that no mix attains. */
  get isSettled(): boolean {
    if (this.graph.hasRounds)
      for (const node of this.graph.stateNodes()) if (!this.values.isSettled(node)) return false;
    return true;
  }

  /** The settled nodes that some search may store, in order: the reachable ones and, if asked, the representatives. */
  storedNodes(withRepresentatives: boolean): Int32Array {
    const { graph, search } = this;
    const nodes = search.budget.memory.ints().reserve(graph.size);
    // The array first holds a mark for each node, and is then packed in place.
    nodes.fill(1, 0, this.reachableEnd).fill(0, this.reachableEnd, graph.size);
    if (withRepresentatives) for (const node of graph.stateNodes()) nodes[this.twinOf(node)] = 1;
    let count = 0;
    for (const node of graph.stateNodes()) if (nodes[node] && this.values.isSettled(node)) nodes[count++] = node;
    return nodes.subarray(0, count);
  }

  /** How many states come before a node. */
  statesBefore(end: NodeId): number {
    let count = 0;
    for (const _ of this.graph.stateNodes(end)) count++;
    return count;
  }

  /** Options for another, unaudited search of this game, inside what is left of the limits. */
  remainingLimits(): SolveOptions {
    return { from: this.search.options.from, audit: false, ...this.search.budget.limitsLeft() };
  }

  witness(node: NodeId): Witness {
    const { graph } = this;
    const { render } = this.rules.spec;
    this.values.catchUp();
    const value = this.rules.stakes.worth(this.values.value(node));
    return {
      state: graph.stateOf(node),
      ...(render && { rendered: String(guard('render', () => render(graph.stateOf(node)))) }),
      moves: this.movesTo(node),
      ...(this.values.isSettled(node) && { value: Number.isFinite(value) ? value : null }),
    };
  }

  /** An error about a node, with its state and the moves that led there. */
  place(error: RuleError, node: NodeId): RuleError {
    return error.at({ state: this.graph.stateOf(node), moves: this.movesTo(node) });
  }

  private movesTo(node: NodeId): string[] {
    const { graph } = this;
    const labels: string[] = [];
    for (let child = node; child > ROOT; child = graph.parentOf(child)) {
      if (graph.isState(graph.parentOf(child))) labels.push(this.labelBetween(graph.parentOf(child), child));
    }
    return labels.reverse();
  }

  labelOf(node: NodeId, move: number): string {
    const state = this.graph.stateOf(node);
    return labelOf(this.graph.moveRef(this.graph.moveId(move), state), state);
  }

  private labelBetween(parent: NodeId, child: NodeId): string {
    const { graph } = this;
    for (let move = graph.firstMove(parent); move < graph.endMove(parent); move++) {
      for (let outcome = graph.firstOutcome(move); outcome < graph.firstOutcome(move + 1); outcome++) {
        if (graph.target(outcome) === child) return this.labelOf(parent, move);
      }
    }
    return '(canonical)';
  }
}

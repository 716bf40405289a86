import { dp } from '../../engines/dp/dp';
import type { NodeId } from '../../search/contract';
import { FIRST_STATE, type Graph } from '../../search/graph/graph';
import type { SolveOptions } from '../../search/options';
import type { Search } from '../../search/search';
import { Space } from '../../search/space';
import type { Column } from '../../search/stores/memory';
import type { RuleError } from '../../spec/errors';
import type { State } from '../../spec/game-spec';
import { guard, labelOf } from '../../spec/interpreter';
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
  readonly graph: Graph;
  /** The nodes before this one are expanded. */
  expandedEnd = FIRST_STATE;
  /** The nodes before this one are reachable. Infinity until all of those are found. */
  reachableEnd = Infinity;
  private readonly space: Space;
  private readonly twins: Column<Int32Array>;

  constructor(readonly search: Search) {
    this.rules = search.rules;
    this.space = new Space(search, { keepEdges: true });
    this.graph = this.space.graph();
    this.twins = search.memory.ints();
  }

  findReachable(afterEach: (node: NodeId) => void): void {
    const { graph } = this;
    graph.expand(graph.root);
    while (this.expandedEnd < graph.size) {
      graph.expand(this.expandedEnd);
      afterEach(this.expandedEnd++);
    }
    this.reachableEnd = graph.size;
  }

  /** Records a node's representative, which becomes a node if it is new. */
  setTwin(node: NodeId, representative: State): void {
    this.twins.reserve(node + 1)[node] = this.graph.add(this.search.codec.keyOf(representative), node);
  }

  /** The node to which `canonical` rewrites this one. An ending is its own. */
  twinOf(node: NodeId): NodeId {
    return node < FIRST_STATE ? node : this.twins.data[node];
  }

  /** Gives every node its true value. */
  settle(): void {
    try {
      dp.search(this.space);
    } finally {
      this.space.close();
    }
  }

  /** The nodes that some search may store, in order: the reachable ones and, if asked, the representatives. */
  storedNodes(withRepresentatives: boolean): Int32Array {
    const { graph, search } = this;
    const nodes = search.memory.ints().reserve(graph.size);
    // The array first holds a mark for each node, and is then packed in place.
    nodes.fill(1, 0, this.reachableEnd).fill(0, this.reachableEnd, graph.size);
    if (withRepresentatives) for (let node = FIRST_STATE; node < graph.size; node++) nodes[this.twinOf(node)] = 1;
    let count = 0;
    for (let node = FIRST_STATE; node < graph.size; node++) if (nodes[node]) nodes[count++] = node;
    return nodes.subarray(0, count);
  }

  /** Options for another search of this game, inside what is left of the limits. */
  remainingLimits(): SolveOptions {
    const { options, clock, ledger } = this.search;
    const { from, signal, maxStates, timeLimit } = options;
    const timeLeft = timeLimit && Math.max(0, timeLimit - clock.elapsed);
    return { from, signal, maxStates, maxMemory: Math.max(0, ledger.free), timeLimit: timeLeft };
  }

  witness(node: NodeId): Witness {
    const { graph } = this;
    const { render } = this.rules.spec;
    const value = graph.worth(graph.value(node));
    return {
      state: graph.stateOf(node),
      ...(render && { rendered: String(guard('render', () => render(graph.stateOf(node)))) }),
      moves: this.movesTo(node),
      ...(graph.isSettled(node) && { value: Number.isFinite(value) ? value : null }),
    };
  }

  /** An error about a node, with its state and the moves that led there. */
  place(error: RuleError, node: NodeId): RuleError {
    return error.at({ state: this.graph.stateOf(node), moves: this.movesTo(node) });
  }

  private movesTo(node: NodeId): string[] {
    const { states } = this.graph;
    const labels: string[] = [];
    for (let entry = node - FIRST_STATE; states.parent(entry) >= 0; entry = states.parent(entry)) {
      labels.push(this.labelBetween(FIRST_STATE + states.parent(entry), FIRST_STATE + entry));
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

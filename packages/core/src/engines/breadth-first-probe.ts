import type { NodeId, StateGraph, StateSpace } from '../engine';

const FIRST_DEPTH = 256;
const LEAST_NODES = 1024;
const FIRST_SIZE = 2 ** 13;
const LAST_SIZE = 2 ** 21;
/** Beside a wide search, the probe's shares of the graph's size: the nodes that it expands, and those that it stores. */
const SHARE_EXPANDED = 1 / 32;
const SHARE_STORED = 1 / 4;

/**
 * A depth-first search can lose itself in an endless line, or below a poor first move, and never see a short win beside
 * it. So as it goes deeper or stores more, the probe searches breadth first from the root, each time four times as far,
 * for a fraction of that work.
 */
export class BreadthFirstProbe {
  private readonly graph: StateGraph;
  private nextDepth = FIRST_DEPTH;
  private nextSize: number;
  /** A policy solves on in a graph that is large already. */
  private readonly sizeBefore: number;

  /** A search that only glances at moves has its probe do so too. */
  constructor(
    private readonly space: StateSpace,
    private readonly look: 'expand' | 'glance' = 'expand',
  ) {
    this.graph = space.graph();
    this.sizeBefore = this.graph.stored;
    const { objective, bound, opponent, simultaneous } = space.facts;
    // Elsewhere every move must be tried, whatever is found near the root.
    const mayCutOff = (objective === 'winChance' || bound || opponent) && !simultaneous;
    this.nextSize = mayCutOff ? FIRST_SIZE : Infinity;
  }

  /** Whether it has settled a node that the search is still working below. The search should then start again. */
  findsShortCut(depth: number): boolean {
    if (depth >= this.nextDepth) return this.besideDeepSearch(depth);
    return this.graph.stored - this.sizeBefore >= this.nextSize && this.besideWideSearch();
  }

  private besideDeepSearch(depth: number): boolean {
    const nodes = Math.max(LEAST_NODES, depth / 4);
    this.nextDepth = 16 * nodes;
    return this.lookAround('expand', nodes, Infinity, (near) => this.graph.walk({ enters: (node) => near.has(node) }));
  }

  private besideWideSearch(): boolean {
    const { graph, nextSize: size } = this;
    this.nextSize = size < LAST_SIZE ? 4 * size : Infinity;
    return this.lookAround(this.look, SHARE_EXPANDED * size, graph.size + SHARE_STORED * size, (near) => {
      for (const node of [...near].reverse()) graph.backUp(node);
    });
  }

  private lookAround(
    look: BreadthFirstProbe['look'],
    most: number,
    lastSize: number,
    backUp: (near: Set<NodeId>) => void,
  ): boolean {
    const { graph, space } = this;
    const near = new Set([graph.root]);
    const inHand: NodeId[] = [];
    let firstBorrowed: NodeId | undefined;
    for (const node of near) {
      space.tick();
      if (graph.isExpanded(node)) inHand.push(node);
      else if (graph.size < lastSize) firstBorrowed ??= node;
      else continue;
      graph[look](node);
      const end = graph.firstOutcome(graph.endMove(node));
      for (let outcome = graph.firstOutcome(graph.firstMove(node)); outcome < end && near.size < most; outcome++) {
        if (!graph.isSettled(graph.target(outcome))) near.add(graph.target(outcome));
      }
    }
    backUp(near);
    if (firstBorrowed !== undefined) graph.release(firstBorrowed);
    return inHand.some((node) => graph.isSettled(node));
  }
}

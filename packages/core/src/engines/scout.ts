import type { NodeId, StateGraph, StateSpace } from '../engine';

const FIRST_DEPTH = 256;
const LEAST_NODES = 1024;

/**
 * A depth-first search can follow an endless line, and never see a short win beside it. So as it goes deeper, the
 * scout searches breadth first from the root, each time four times as far, for a fraction of that work.
 */
export class Scout {
  private readonly graph: StateGraph;
  private nextDepth = FIRST_DEPTH;

  constructor(private readonly space: StateSpace) {
    this.graph = space.graph();
  }

  /** Whether it has settled a node that the search is still working below. The search should then start again. */
  findsShortCut(depth: number): boolean {
    if (depth < this.nextDepth) return false;
    const nodes = Math.max(LEAST_NODES, depth / 4);
    this.nextDepth = 16 * nodes;
    return this.lookAround(nodes);
  }

  private lookAround(most: number): boolean {
    const { graph, space } = this;
    const near = new Set([graph.root]);
    const inHand: NodeId[] = [];
    let firstBorrowed: NodeId | undefined;
    for (const node of near) {
      space.tick();
      if (graph.isExpanded(node)) inHand.push(node);
      else firstBorrowed ??= node;
      graph.expand(node);
      const end = graph.firstOutcome(graph.endMove(node));
      for (let outcome = graph.firstOutcome(graph.firstMove(node)); outcome < end && near.size < most; outcome++) {
        if (!graph.isSettled(graph.target(outcome))) near.add(graph.target(outcome));
      }
    }
    graph.walk({ enters: (node) => near.has(node) });
    if (firstBorrowed !== undefined) graph.release(firstBorrowed);
    return inHand.some((node) => graph.isSettled(node));
  }
}

import type { State, StopReason } from '@turnwise/core';
import { GameTree, ObservedGraph, refuseFixedSecret, Search, sidesIn } from '@turnwise/core/internal';

/** Throws if `start` or the moves on offer tell a side what its views have hidden. Returns the limit that it met, if any. */
export function testOffers(main: Search, from: State | undefined): StopReason | undefined {
  const search = new Search(main.problem.rules, { ...main.budget.limitsLeft(), from, hints: false, audit: false });
  try {
    return search.budget.attempt(() => {
      const graph = new ObservedGraph(search);
      // Only where a view leaves the offer open does it take the histories to tell whether the past makes up for that.
      if (!viewsFixOffers(graph)) new GameTree(graph).build();
      refuseFixedSecret(graph);
    });
  } finally {
    search.budget.memory.release();
  }
}

function viewsFixOffers(graph: ObservedGraph): boolean {
  const offersByView: number[][] = [[], []];
  for (const node of graph.nodes()) {
    graph.expand(node);
    for (const side of sidesIn(graph.search.problem.rules)) {
      if (!graph.isToChoose(node, side)) continue;
      const [view, offer] = [graph.viewId(node, side), graph.offerId(node, side)];
      offersByView[side][view] ??= offer;
      if (offersByView[side][view] !== offer) return false;
    }
  }
  return true;
}

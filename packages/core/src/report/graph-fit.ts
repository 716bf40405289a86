import type { GameGraph } from '../analysis/diagram/diagram';

/** The largest part of a graph that fits. Its nodes come nearest first, so the last ones go. */
export function fitted<S>(graph: GameGraph<S>, fits: (part: GameGraph<S>) => boolean): GameGraph<S> {
  if (fits(graph)) return graph;
  let [kept, tooMany] = [1, graph.nodes.length];
  while (tooMany - kept > 1) {
    const middle = (kept + tooMany) >> 1;
    if (fits(firstNodes(graph, middle))) kept = middle;
    else tooMany = middle;
  }
  return firstNodes(graph, kept);
}

function firstNodes<S>(graph: GameGraph<S>, count: number): GameGraph<S> {
  const cut = new Set(graph.edges.filter(({ to }) => to >= count).map(({ from }) => from));
  return {
    ...graph,
    complete: false,
    nodes: graph.nodes.slice(0, count).map((node) => (cut.has(node.id) ? { ...node, cut: true } : node)),
    edges: graph.edges.filter(({ from, to }) => from < count && to < count),
  };
}

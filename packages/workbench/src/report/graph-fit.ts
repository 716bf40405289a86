import type { GameGraph } from '../diagram/diagram';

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

/** The first nodes, and the endings to which they lead. Ids stay as they are. */
function firstNodes<S>(graph: GameGraph<S>, count: number): GameGraph<S> {
  const stays = (id: number): boolean => id < count || graph.nodes[id].ending !== undefined;
  const edges = graph.edges.filter(({ from, to }) => from < count && stays(to));
  const reached = new Set(edges.map(({ to }) => to));
  const cut = new Set(graph.edges.filter(({ to }) => !stays(to)).map(({ from }) => from));
  const nodes = graph.nodes.filter(({ id }) => id < count || reached.has(id));
  return {
    ...graph,
    complete: false,
    nodes: nodes.map((node) => (cut.has(node.id) ? { ...node, cut: true } : node)),
    edges,
  };
}

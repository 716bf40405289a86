import { type Engine, whyNoPathSearch } from '../engine';

/**
 * Breadth-first search (Moore 1959): every state one move from the start, then every state two moves away, and so on. Where all
 * moves cost the same, the first win is the cheapest.
 *
 * @example
 * solve(spec, { engine: bfs });
 */
export const bfs: Engine = {
  name: 'bfs',

  refuses: (facts) =>
    whyNoPathSearch(facts) ?? (facts.equalCosts ? undefined : 'it counts moves, and their costs differ'),

  search(space) {
    const tree = space.tree('first');
    // Children are appended, so the ids from `layer` up are the next layer, and the tree is its own queue.
    let layer = tree.root;
    while (layer < tree.size && tree.cost(layer) < tree.bestCost) layer = tree.expandAll(layer, tree.size);
  },
};

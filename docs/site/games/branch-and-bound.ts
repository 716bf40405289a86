import { type Engine, whyNoPlan } from 'turnwise/engine';

/** Depth first, with the most promising move first. It gives up after so many steps. */
export const branchAndBound = (steps = Infinity): Engine => ({
  name: 'branch-and-bound',
  refuses: whyNoPlan,
  search(space) {
    const tree = space.tree('cheapest');
    const waiting = [tree.root];
    for (let step = 0; step < steps && waiting.length > 0; step++) {
      const first = tree.expand(waiting.pop() as number);
      const children = Array.from({ length: tree.size - first }, (_, child) => first + child);
      waiting.push(...children.sort((a, b) => tree.estimate(b) - tree.estimate(a) || tree.cost(b) - tree.cost(a)));
    }
  },
});

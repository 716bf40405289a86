import { type Engine, Stack, whyNoPathSearch } from 'turnwise/engine';

export const depthFirst: Engine = {
  name: 'depth-first',
  refuses: whyNoPathSearch,
  search(space) {
    const tree = space.tree('cheapest');
    const waiting = new Stack(space.memory);
    waiting.push(tree.root);
    while (waiting.size > 0) {
      const first = tree.expand(waiting.pop());
      for (let child = first; child < tree.size; child++) waiting.push(child);
    }
  },
};

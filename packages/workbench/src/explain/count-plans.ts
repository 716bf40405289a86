// Optimal plans, in a game without dice: the paths from the start to an ending that use only optimal moves.
import { type NodeId, Stack } from '@turnwise/core/engine';
import { isOptimal, ROOT, type Valuation } from '@turnwise/core/internal';
import { Scratch } from '../scratch';
import { BigCounts } from './big-counts';

const UNVISITED = -1;
const ON_PATH = -2;

/** The number of optimal plans, in decimal. A node has as many as its optimal moves have together. */
export function countPlans(values: Valuation): string {
  const { topology } = values;
  const { search } = topology;
  const memory = new Scratch(search.budget);
  const numbers = new BigCounts(memory);
  const counts = memory.ints().reserve(topology.size).fill(UNVISITED, 0, topology.size).fill(numbers.one, 0, ROOT);

  const total = (node: NodeId): number => {
    const terms: number[] = [];
    for (let move = topology.firstMove(node); move < topology.endMove(node); move++) {
      if (isOptimal(values, node, move)) terms.push(counts[topology.after(move)]);
    }
    return numbers.sum(terms);
  };

  /** Pairs of a node and the next of its moves to follow. */
  const path = new Stack(memory);
  let loops = false;
  const visit = (node: NodeId): void => {
    counts[node] = ON_PATH;
    path.push(node);
    path.push(topology.firstMove(node));
  };
  visit(ROOT);
  while (path.size > 0 && !loops) {
    search.budget.clock.tickQuickly(1);
    const move = path.pop();
    const node = path.at(path.size - 1);
    if (move === topology.endMove(node)) {
      counts[path.pop()] = total(node);
      continue;
    }
    path.push(move + 1);
    if (!isOptimal(values, node, move)) continue;
    // Every node on a loop of optimal moves can still finish, after any number of laps.
    loops = counts[topology.after(move)] === ON_PATH;
    if (counts[topology.after(move)] === UNVISITED) visit(topology.after(move));
  }
  const count = loops ? 'infinite' : numbers.decimal(counts[ROOT]);
  memory.release();
  return count;
}

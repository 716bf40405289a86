// Optimal plans, in a game without dice: the ways from the start to an ending in which no move gives anything away.
import { describeMove } from '../../play/play';
import type { NodeId } from '../../search/contract';
import type { Graph } from '../../search/graph/graph';
import type { Search } from '../../search/search';
import { Stack } from '../../search/stores/stack';
import { chosenMove, kept, type NamedMove, namedMove } from '../options';
import { Scratch } from '../scratch';
import { Counts } from './counts';

const UNVISITED = -1;
const ON_PATH = -2;

function targetOf(graph: Graph, move: number): NodeId {
  return graph.target(graph.firstOutcome(move));
}

function isOptimal(graph: Graph, node: NodeId, move: number): boolean {
  return graph.stakes.earns(graph.value(node), graph.loss(move), graph.value(targetOf(graph, move)));
}

/** The number of optimal plans, in decimal. A node has as many as its optimal moves have together. */
export function countPlans(search: Search, graph: Graph): string {
  const memory = new Scratch(search);
  const numbers = new Counts(memory);
  const counts = memory.ints().reserve(graph.size).fill(UNVISITED, 0, graph.size).fill(numbers.one, 0, graph.root);

  const total = (node: NodeId): number => {
    const terms: number[] = [];
    for (let move = graph.firstMove(node); move < graph.endMove(node); move++) {
      if (isOptimal(graph, node, move)) terms.push(counts[targetOf(graph, move)]);
    }
    return numbers.sum(terms);
  };

  /** Pairs of a node and the next of its moves to follow. */
  const path = new Stack(memory);
  let loops = false;
  const visit = (node: NodeId): void => {
    counts[node] = ON_PATH;
    path.push(node);
    path.push(graph.firstMove(node));
  };
  visit(graph.root);
  while (path.size > 0 && !loops) {
    search.clock.tickQuickly(1);
    const move = path.pop();
    const node = path.at(path.size - 1);
    if (move === graph.endMove(node)) {
      counts[path.pop()] = total(node);
      continue;
    }
    path.push(move + 1);
    if (!isOptimal(graph, node, move)) continue;
    // Every node on a loop of optimal moves can still finish, after any number of laps.
    loops = counts[targetOf(graph, move)] === ON_PATH;
    if (counts[targetOf(graph, move)] === UNVISITED) visit(targetOf(graph, move));
  }
  const count = loops ? 'infinite' : numbers.decimal(counts[graph.root]);
  memory.release();
  return count;
}

/**
 * The first few optimal plans, the best line first. Each later one follows an earlier one, takes another optimal move,
 * and then plays the chosen moves. Those make progress, so every plan ends, even where free loops exist.
 */
export function firstPlans(search: Search, graph: Graph, count: number): NamedMove[][] {
  const finish = (moves: number[]): number[] => {
    for (let node = targetOf(graph, moves[moves.length - 1]); node > graph.root; ) {
      moves.push(chosenMove(graph, node));
      node = targetOf(graph, moves[moves.length - 1]);
    }
    return kept(search, moves);
  };

  const plans = [{ moves: finish([graph.firstMove(graph.root)]), fixed: 1 }];
  for (const { moves, fixed } of plans) {
    for (let turn = fixed; turn < moves.length && plans.length < count; turn++) {
      const node = targetOf(graph, moves[turn - 1]);
      for (let move = graph.firstMove(node); move < graph.endMove(node) && plans.length < count; move++) {
        search.clock.tick(1);
        if (move === moves[turn] || !isOptimal(graph, node, move)) continue;
        plans.push({ moves: finish([...moves.slice(0, turn), move]), fixed: turn + 1 });
      }
    }
  }
  return plans.map(({ moves }) =>
    moves.slice(1).map((move, at) => nameOf(search, graph, targetOf(graph, moves[at]), move)),
  );
}

/** A move of the graph, as a result names it. */
export function nameOf(search: Search, graph: Graph, node: NodeId, move: number): NamedMove {
  search.clock.tick(1);
  const state = graph.stateOf(node);
  return kept(search, namedMove(describeMove(graph.moveRef(graph.moveId(move), state), state)));
}

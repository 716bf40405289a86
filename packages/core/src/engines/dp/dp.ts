import { type Engine, Stack, type StateSpace } from '../../engine';
import { settleAcyclic } from './acyclic';
import { ChanceCycles } from './chance-cycles';
import { Component } from './component';
import { Cycles } from './cycles';

/**
 * Dynamic programming: the value of every reachable state, each after the states that it depends on. It solves every
 * objective, with chance, opponents and cycles, and ignores `prefer` and `bound`.
 *
 * @example
 * solve(spec, { engine: dp });
 */
export const dp: Engine = {
  name: 'dp',
  refuses: () => undefined,
  search: settleInOrder,
};

const UNVISITED = 0;

/**
 * Tarjan's algorithm, without recursion. A depth-first walk finds the groups of states that can all reach each other,
 * and finishes each group after every group that it leads to.
 */
function settleInOrder(space: StateSpace): void {
  const graph = space.graph();
  /** Per node: the earliest visit that it is known to lead back to. */
  const lowLinks = space.memory.ints();
  /** Four entries per paused node: the node, its visit number, the height of `waiting`, and its next outcome. */
  const paused = new Stack(space.memory);
  /** Nodes that the walk has left, but whose group is not complete. */
  const waiting = new Stack(space.memory);
  const settleGroup = groupSettler(space, waiting);
  let low = lowLinks.data;
  let known = 0;
  let visits = 0;

  const visit = (node: number) => {
    graph.expand(node);
    low = lowLinks.reserve(graph.size);
    while (known < graph.size) low[known++] = UNVISITED;
    low[node] = ++visits;
    paused.push(node);
    paused.push(visits);
    paused.push(waiting.size);
    paused.push(graph.firstOutcome(graph.firstMove(node)));
  };

  // One walk from the root settles everything, unless an analysis has added states that no move leads to.
  for (let start = graph.root; start < graph.size; ) {
    if (paused.size === 0) {
      if (graph.isSettled(start)) start++;
      else visit(start);
      continue;
    }
    const node = paused.at(paused.size - 4);
    const end = graph.firstOutcome(graph.endMove(node));
    let outcome = paused.pop();
    for (; outcome < end; outcome++) {
      const target = graph.target(outcome);
      if (graph.isSettled(target)) continue;
      if (low[target] === UNVISITED) break;
      low[node] = Math.min(low[node], low[target]);
    }
    if (outcome < end) {
      // The same outcome is looked at again on return, to take over its low link.
      paused.push(outcome);
      visit(graph.target(outcome));
      continue;
    }

    const groupStart = paused.pop();
    const leadsBack = low[node] < paused.pop();
    paused.pop();
    space.tick();
    waiting.push(node);
    if (leadsBack) continue;
    if (waiting.size > groupStart + 1 || !settleAcyclic(graph, node)) settleGroup(groupStart, low);
    waiting.size = groupStart;
    graph.release(node);
  }
}

/** Settles the nodes of `waiting` from a height up. Many games have no cycle, so its tools are made on first use. */
function groupSettler(space: StateSpace, waiting: Stack): (start: number, scratch: Int32Array) => void {
  let component: Component | undefined;
  let cycles: Cycles | undefined;
  let chanceCycles: ChanceCycles | undefined;
  return (start, scratch) => {
    component ??= new Component(space);
    component.load(waiting, start, scratch);
    if (component.hasLuck) {
      chanceCycles ??= new ChanceCycles(space, component);
      chanceCycles.solve();
    } else {
      cycles ??= new Cycles(space, component);
      cycles.solve();
    }
    component.settle(waiting, start);
  };
}

// Once every choice is fixed, a game is a Markov chain. This lays it out for many quick passes.
import { type Memory, type NodeId, Stack } from '@turnwise/core/engine';
import { ROOT, type Topology } from '@turnwise/core/internal';

/** Where an edge leads if the game is then over, and if it can then never end. Other places follow, the start first. */
export const OVER = 0;
export const ENDLESS = 1;
export const START = 2;

/** Calls `visit` with each transition from a node, and the amount that it adds to some total. */
export type ChainTransitions = (node: NodeId, visit: (target: NodeId, chance: number, amount: number) => void) => void;

/** Each place has a branch for each amount that it can add, and each branch has edges. Only a cycle leads backwards. */
export interface Chain {
  readonly size: number;
  readonly firstBranch: Int32Array;
  /** By branch: a position in `amounts`. */
  readonly kinds: Int32Array;
  /** The different amounts. The first is 0. */
  readonly amounts: readonly number[];
  readonly firstEdge: Int32Array;
  readonly targets: Int32Array;
  readonly chances: Float64Array;
  readonly edges: number;
}

/** The nodes that play can reach, numbered as places. */
export interface Places {
  readonly size: number;
  readonly ofNode: Int32Array;
  readonly nodes: Int32Array;
}

const UNSEEN = -1;

/** Numbers nodes in reverse postorder, so each is before its children. */
export function placesOf(
  topology: Topology,
  transitions: ChainTransitions,
  isEndless: (node: NodeId) => boolean,
  memory: Memory,
): Places {
  const ofNode = memory.ints().reserve(topology.size).fill(UNSEEN, 0, topology.size);
  const left = new Stack(memory);
  /** A node to enter, or the complement of one to leave. */
  const path = new Stack(memory);
  const follow = (target: NodeId): void => {
    if (ofNode[target] === UNSEEN) path.push(target);
  };
  for (path.push(ROOT); path.size > 0; topology.search.budget.clock.tickQuickly(1)) {
    const node = path.pop();
    if (node < 0) left.push(~node);
    else if (ofNode[node] !== UNSEEN) continue;
    else if (node < ROOT || topology.firstMove(node) === topology.endMove(node)) ofNode[node] = OVER;
    else if (node !== ROOT && isEndless(node)) ofNode[node] = ENDLESS;
    else {
      ofNode[node] = START;
      path.push(~node);
      transitions(node, follow);
    }
  }
  const size = START + left.size;
  const nodes = memory.ints().reserve(size);
  for (let place = START; place < size; place++) {
    nodes[place] = left.pop();
    ofNode[nodes[place]] = place;
  }
  return { size, ofNode, nodes };
}

export function chainOf(
  { search }: Topology,
  { size, ofNode, nodes }: Places,
  transitions: ChainTransitions,
  memory: Memory,
): Chain {
  const firstBranch = memory.ints().reserve(size + 1);
  const [kinds, firstEdge, targets, chances] = [memory.ints(), memory.ints(), memory.ints(), memory.floats()];
  const kindOf = new Map([[0, 0]]);
  let [branches, edges, lastAmount] = [0, 0, NaN];
  const addEdge = (target: NodeId, chance: number, amount: number): void => {
    if (amount !== lastAmount) {
      if (!kindOf.has(amount)) {
        search.budget.ledger.charge(BYTES_PER_AMOUNT);
        kindOf.set(amount, kindOf.size);
      }
      kinds.reserve(branches + 1)[branches] = kindOf.get(amount) as number;
      firstEdge.reserve(branches + 1)[branches++] = edges;
      lastAmount = amount;
    }
    targets.reserve(edges + 1)[edges] = ofNode[target];
    chances.reserve(edges + 1)[edges++] = chance;
  };
  for (let place = START; place < size; place++) {
    search.budget.clock.tickQuickly(1);
    firstBranch[place] = branches;
    lastAmount = NaN;
    transitions(nodes[place], addEdge);
  }
  firstBranch[size] = branches;
  firstEdge.reserve(branches + 1)[branches] = edges;
  const columns = { kinds: kinds.data, firstEdge: firstEdge.data, targets: targets.data, chances: chances.data };
  return { size, firstBranch, amounts: [...kindOf.keys()], edges, ...columns };
}

const BYTES_PER_AMOUNT = 64;

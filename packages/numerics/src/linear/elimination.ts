import { Heap } from '../collections/heap';
import { type Component, NO_MOVE } from '../component';
import { SolverFailure } from '../failure';
import { type Arrays, type Resources, Workspace } from '../resources';
import type { EliminationOrder } from './nested-dissection';

const NODE_ARRAYS = {
  /** Node `n`'s equation: its value is `constant[n]` plus its terms, which name later nodes only. */
  constant: 'floats',
  firstTerm: 'ints',
  /** The probability of getting out before one of those later nodes is met. */
  escape: 'floats',
  /** The current equation, as a weight per node. All 0 between equations, and in the end the values. */
  weight: 'floats',
  later: 'ints',
} as const;

/** Past this, a value could overflow to Infinity, which would read as "no certain win". */
const RAREST_EXIT = 1e-200;

const HEAD_START = 1 / 8;

const TERM_ARRAYS = { node: 'ints', share: 'floats' } as const;

/**
 * Sparse Gaussian elimination without subtraction (Grassmann, Taksar and Heyman, 1985). Each node's equation is
 * rewritten in terms of later nodes, and back substitution gives the values. The chance of leaving a node is summed
 * from its parts, not taken from 1, so it stays accurate where play exits once in a trillion turns.
 */
export class Elimination {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly termSpace: Workspace<typeof TERM_ARRAYS>;
  /** The earlier nodes in the current equation. */
  private readonly earlier: Heap;
  private laterCount = 0;
  private equations!: Arrays<typeof NODE_ARRAYS>;
  private terms!: Arrays<typeof TERM_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
    this.termSpace = new Workspace(resources.memory, TERM_ARRAYS);
    this.earlier = new Heap(resources.memory);
  }

  /** The values, or undefined if that would take more than about `allowance` steps. Inside, nodes go by their places in the order. */
  solve(order: EliminationOrder, allowance: number): Float64Array | undefined {
    const { size } = this.component;
    this.equations = this.nodeSpace.sized(size + 1);
    const { constant, firstTerm, weight } = this.equations;
    weight.fill(0, 0, size);
    firstTerm[0] = 0;
    for (let node = 0, steps = 0; node < size; node++) {
      steps += this.rewrite(node, order);
      // Fill-in only grows, so an elimination that is far over its allowance so far will not finish within it.
      if (steps > allowance * (HEAD_START + node / size)) return undefined;
    }
    for (let node = size - 1; node >= 0; node--) this.addTerms(node);
    for (let node = 0; node < size; node++) weight[node] = constant[order.placeOf[node]];
    return weight;
  }

  /** Writes a node's equation, and returns the steps that it took. */
  private rewrite(node: number, { nodeAt, placeOf }: EliminationOrder): number {
    const { earlier } = this;
    const { nodes, moves, edges } = this.component;
    const { constant, firstTerm, escape: escapes, weight } = this.equations;
    const move = nodes.choice[nodeAt[node]];
    let out = move === NO_MOVE ? 1 : moves.exitChance[move];
    let sum = move === NO_MOVE ? nodes.value[nodeAt[node]] : moves.loss[move] + out * moves.exitValue[move];
    let steps = 1;
    this.laterCount = 0;
    if (move !== NO_MOVE) {
      for (let edge = moves.firstEdge[move]; edge < moves.firstEdge[move + 1]; edge++) {
        const other = placeOf[edges.target[edge]];
        if (weight[other] === 0) this.meet(node, other, edges.chance[edge]);
        else weight[other] += edges.chance[edge];
      }
    }
    // Lowest first, so that no node comes back once its equation has been put in its place.
    while (earlier.size > 0) {
      const other = earlier.pop();
      sum += weight[other] * constant[other];
      out += weight[other] * escapes[other];
      steps += firstTerm[other + 1] - firstTerm[other] + 1;
      this.substitute(node, other);
    }
    constant[node] = sum;
    escapes[node] = out;
    this.finish(node);
    this.resources.tick(steps);
    return steps;
  }

  /** Replaces an earlier node by its terms. Nearly all the time goes here. */
  private substitute(node: number, other: number): void {
    const { firstTerm, weight } = this.equations;
    const { node: named, share } = this.terms;
    const chance = weight[other];
    weight[other] = 0;
    for (let term = firstTerm[other], end = firstTerm[other + 1]; term < end; term++) {
      const next = named[term];
      const known = weight[next];
      if (known !== 0) weight[next] = known + chance * share[term];
      else this.meet(node, next, chance * share[term]);
    }
  }

  /** Adds a term that the current equation does not have yet. */
  private meet(node: number, other: number, chance: number): void {
    if (other === node || chance === 0) return;
    this.equations.weight[other] = chance;
    if (other > node) this.equations.later[this.laterCount++] = other;
    else this.earlier.push(other, other);
  }

  /** Stores the equation. Coming back to the node itself changes nothing, so all else is scaled up to a total of 1. */
  private finish(node: number): void {
    const { laterCount } = this;
    const { constant, firstTerm, escape: escapes, weight, later } = this.equations;
    let leaving = escapes[node];
    for (let at = 0; at < laterCount; at++) leaving += weight[later[at]];
    if (leaving < RAREST_EXIT) throw new SolverFailure({ kind: 'rareExit' });
    constant[node] /= leaving;
    escapes[node] /= leaving;
    const first = firstTerm[node];
    firstTerm[node + 1] = first + laterCount;
    this.terms = this.termSpace.sized(first + laterCount);
    for (let at = 0; at < laterCount; at++) {
      this.terms.node[first + at] = later[at];
      this.terms.share[first + at] = weight[later[at]] / leaving;
      weight[later[at]] = 0;
    }
  }

  /** Turns a node's constant into its value, once the later nodes have theirs. */
  private addTerms(node: number): void {
    const { constant, firstTerm } = this.equations;
    const { node: named, share } = this.terms;
    for (let term = firstTerm[node]; term < firstTerm[node + 1]; term++)
      constant[node] += share[term] * constant[named[term]];
  }
}

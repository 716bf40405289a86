import { TurnwiseError } from '../../../spec/errors';
import { Heap } from '../../stores/heap';
import { type Component, NO_MOVE } from './component';
import { type Workshop, Workspace } from './workspace';

const NODE_ARRAYS = {
  /** Node `n`'s equation: its value is `constant[n]` plus its terms, which name later nodes only. */
  constant: 'floats',
  firstTerm: 'ints',
  /** The probability of getting out before one of those later nodes is met. */
  escape: 'floats',
  /** The equation in the making, as a weight per node. All 0 between equations. */
  weight: 'floats',
  later: 'ints',
} as const;

/** Past this, a value could overflow to Infinity, which would read as "no certain win". */
const RAREST_EXIT = 1e-200;

const TERM_ARRAYS = { node: 'ints', share: 'floats' } as const;

/**
 * Sparse Gaussian elimination. Each node's equation is rewritten in terms of later nodes, and the values then follow
 * from the last to the first. It never subtracts probabilities: the chance of moving on is summed from its parts,
 * not taken from 1. So it stays accurate where play gets out once in a trillion turns.
 */
export class Elimination {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly termSpace: Workspace<typeof TERM_ARRAYS>;
  /** Earlier nodes that have come back into the equation in the making. */
  private readonly earlier: Heap;

  constructor(
    private readonly workshop: Workshop,
    private readonly component: Component,
  ) {
    this.nodeSpace = new Workspace(workshop.memory, NODE_ARRAYS);
    this.termSpace = new Workspace(workshop.memory, TERM_ARRAYS);
    this.earlier = new Heap(workshop.memory);
  }

  /** The values, or undefined if that takes more than `allowance` steps. */
  solve(allowance: number): Float64Array | undefined {
    const { earlier, workshop } = this;
    const { size, nodes, moves, edges } = this.component;
    const { constant, firstTerm, escape: escapes, weight, later } = this.nodeSpace.sized(size + 1);
    let terms = this.termSpace.sized(0);
    let termCount = 0;
    let stepsLeft = allowance;
    for (let node = 0; node < size; node++) weight[node] = 0;
    firstTerm[0] = 0;

    for (let node = 0; node < size; node++) {
      const move = nodes.choice[node];
      let out = move === NO_MOVE ? 1 : moves.exitChance[move];
      let sum = move === NO_MOVE ? nodes.value[node] : moves.loss[move] + out * moves.exitValue[move];
      let edge = move === NO_MOVE ? 0 : moves.firstEdge[move];
      const endEdge = move === NO_MOVE ? 0 : moves.firstEdge[move + 1];
      let laterCount = 0;
      let steps = 1;

      // Substitute the move's own targets first, then whatever earlier nodes that brought in, lowest first.
      while (edge < endEdge || earlier.size > 0) {
        let other: number;
        let chance: number;
        if (edge < endEdge) {
          other = edges.target[edge];
          chance = edges.chance[edge++];
        } else {
          other = earlier.pop();
          chance = weight[other];
          weight[other] = 0;
        }
        if (other > node) {
          if (weight[other] === 0) later[laterCount++] = other;
          weight[other] += chance;
        } else if (other < node) {
          sum += chance * constant[other];
          out += chance * escapes[other];
          steps += firstTerm[other + 1] - firstTerm[other] + 1;
          for (let term = firstTerm[other], end = firstTerm[other + 1]; term < end; term++) {
            const next = terms.node[term];
            const part = chance * terms.share[term];
            if (next === node || part === 0) continue;
            if (weight[next] === 0) {
              if (next > node) later[laterCount++] = next;
              else earlier.push(next, next);
            }
            weight[next] += part;
          }
        }
      }

      // Coming back to the node itself changes nothing, so all else is scaled up to a total of 1.
      let onward = out;
      for (let at = 0; at < laterCount; at++) onward += weight[later[at]];
      if (onward < RAREST_EXIT) throw new TurnwiseError('A loop of this game is left too rarely to compute its value.');
      constant[node] = sum / onward;
      escapes[node] = out / onward;
      terms = this.termSpace.sized(termCount + laterCount);
      for (let at = 0; at < laterCount; at++) {
        terms.node[termCount] = later[at];
        terms.share[termCount++] = weight[later[at]] / onward;
        weight[later[at]] = 0;
      }
      firstTerm[node + 1] = termCount;
      workshop.tick(steps);
      stepsLeft -= steps;
      if (stepsLeft < 0) return undefined;
    }

    for (let node = size - 1; node >= 0; node--) {
      for (let term = firstTerm[node]; term < firstTerm[node + 1]; term++) {
        constant[node] += terms.share[term] * constant[terms.node[term]];
      }
    }
    return constant;
  }
}

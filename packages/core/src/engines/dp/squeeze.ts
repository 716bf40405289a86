import type { StateSpace } from '../../engine';
import { type Component, NO_MOVE } from './component';
import { Workspace } from './workspace';

const NODE_ARRAYS = { sum: 'floats', out: 'floats', inside: 'floats' } as const;

/** The bounds have met when they are this close, as a share of the largest value. */
const CLOSE = 1e-14;

/**
 * Lower and upper bounds that meet (Quatmann and Katoen's sound value iteration). After some sweeps, play from a node
 * has lost `sum` and is still `inside` with some probability. What it loses from there on is a value of some node, and
 * every value lies between the lowest and the highest of `sum / out`.
 */
export class Squeeze {
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly space: StateSpace,
    private readonly component: Component,
  ) {
    this.workspace = new Workspace(space.memory, NODE_ARRAYS);
  }

  /** The values, or undefined if that takes more than `allowance` steps. */
  solve(allowance: number): Float64Array | undefined {
    const { size, nodes, moves, edges } = this.component;
    const { sum, out, inside } = this.workspace.sized(size);
    for (let node = 0; node < size; node++) {
      const isFixed = nodes.choice[node] === NO_MOVE;
      sum[node] = isFixed ? nodes.value[node] : 0;
      out[node] = isFixed ? 1 : 0;
      inside[node] = 1 - out[node];
    }

    for (let steps = 0; steps < allowance; steps += size) {
      let lowest = Infinity;
      let highest = -Infinity;
      let mostInside = 0;
      for (let node = 0; node < size; node++) {
        const move = nodes.choice[node];
        if (move === NO_MOVE) continue;
        let left = moves.exitChance[move];
        let lost = moves.loss[move] + left * moves.exitValue[move];
        let stayed = 0;
        for (let edge = moves.firstEdge[move]; edge < moves.firstEdge[move + 1]; edge++, steps++) {
          const target = edges.target[edge];
          lost += edges.chance[edge] * sum[target];
          left += edges.chance[edge] * out[target];
          stayed += edges.chance[edge] * inside[target];
        }
        sum[node] = lost;
        out[node] = left;
        inside[node] = stayed;
        lowest = Math.min(lowest, left > 0 ? lost / left : -Infinity);
        highest = Math.max(highest, left > 0 ? lost / left : Infinity);
        mostInside = Math.max(mostInside, stayed);
        this.space.tick();
      }
      const gap = mostInside * (highest - lowest);
      if (gap < Infinity && gap <= CLOSE * Math.max(highest, -lowest)) {
        for (let node = 0; node < size; node++) sum[node] += (inside[node] * (lowest + highest)) / 2;
        return sum;
      }
    }
    return undefined;
  }
}

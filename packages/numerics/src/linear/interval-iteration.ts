import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';

const NODE_ARRAYS = { sum: 'floats', out: 'floats', inside: 'floats', sumStep: 'floats', outStep: 'floats' } as const;

/** The bounds have met when they are this close, as a share of the largest value. */
const CLOSE = 5e-14;

/**
 * Interval iteration, in the form of sound value iteration (Quatmann and Katoen, 2018). After some sweeps, play from a
 * node has lost `sum`, and is `out` or still `inside`. What it loses from there on lies between the lowest and the
 * highest of `sum / out`. The same holds for the ratio of what the last sweep added to each, because later sweeps only
 * average those steps; that pair of bounds meets as soon as the chain has mixed, however rarely it exits.
 */
export class IntervalIteration {
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.workspace = new Workspace(resources.memory, NODE_ARRAYS);
  }

  /** The values, or undefined if that takes more than `allowance` steps. */
  solve(allowance: number): Float64Array | undefined {
    const { size, nodes, moves, edges } = this.component;
    const { sum, out, inside, sumStep, outStep } = this.workspace.sized(size);
    for (let node = 0; node < size; node++) {
      sum[node] = out[node] = sumStep[node] = outStep[node] = 0;
      inside[node] = 1;
    }

    for (let steps = 0, isFirst = true; steps < allowance; steps += size, isFirst = false) {
      const totals = new Ratios();
      const lastSteps = new Ratios();
      let mostInside = 0;
      for (let node = 0; node < size; node++) {
        const move = nodes.choice[node];
        let left = 0;
        let lost = 0;
        let stayed = 0;
        if (isFirst) {
          left = move === NO_MOVE ? 1 : moves.exitChance[move];
          lost = move === NO_MOVE ? nodes.value[node] : moves.loss[move] + left * moves.exitValue[move];
        }
        const end = move === NO_MOVE ? 0 : moves.firstEdge[move + 1];
        for (let edge = move === NO_MOVE ? 0 : moves.firstEdge[move]; edge < end; edge++, steps++) {
          const target = edges.target[edge];
          lost += edges.chance[edge] * sumStep[target];
          left += edges.chance[edge] * outStep[target];
          stayed += edges.chance[edge] * inside[target];
        }
        sumStep[node] = lost;
        outStep[node] = left;
        sum[node] += lost;
        out[node] += left;
        inside[node] = stayed;
        this.resources.tick();
        if (move === NO_MOVE) continue;
        totals.add(sum[node], out[node] || Number.NaN);
        lastSteps.add(lost, left);
        mostInside = Math.max(mostInside, stayed);
      }
      // In the first sweep, the nodes with fixed values took a step too.
      const { lowest, highest } = !isFirst && lastSteps.spread < totals.spread ? lastSteps : totals;
      const gap = mostInside * (highest - lowest);
      if (gap >= 0 && gap < Infinity && gap <= CLOSE * Math.max(highest, -lowest)) {
        for (let node = 0; node < size; node++) sum[node] += (inside[node] * (lowest + highest)) / 2;
        return sum;
      }
    }
    return undefined;
  }
}

/** The range of some ratios. */
class Ratios {
  lowest = Infinity;
  highest = -Infinity;

  get spread(): number {
    return this.lowest <= this.highest ? this.highest - this.lowest : Infinity;
  }

  add(lost: number, left: number): void {
    if (lost === 0 && left === 0) return;
    this.lowest = Math.min(this.lowest, left > 0 ? lost / left : -Infinity);
    this.highest = Math.max(this.highest, left > 0 ? lost / left : Infinity);
  }
}

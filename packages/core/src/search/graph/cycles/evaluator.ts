import { type Component, NO_MOVE } from './component';
import { Elimination } from './elimination';
import { Squeeze } from './squeeze';
import type { Workshop } from './workspace';

/** The first allowance of steps, per edge and node of the component. */
const FIRST_EFFORT = 32;

/**
 * Computes the value of every node under the chosen moves, which must be certain to get out. A node with no choice
 * keeps its value.
 *
 * Elimination does not mind how rarely play gets out, but is slow on a large tangle. Squeezing is the other way round.
 * Both prove their answer, so they take turns with a growing allowance until one finishes.
 */
export class Evaluator {
  /** The largest size of a value just computed. */
  scale = 0;
  private readonly elimination: Elimination;
  private readonly squeeze: Squeeze;

  constructor(
    workshop: Workshop,
    private readonly component: Component,
  ) {
    this.elimination = new Elimination(workshop, component);
    this.squeeze = new Squeeze(workshop, component);
  }

  /** Returns the total change in the values. */
  evaluate(): number {
    const { size, moveCount, nodes, moves } = this.component;
    let found: Float64Array | undefined;
    for (let steps = FIRST_EFFORT * (size + moves.firstEdge[moveCount]); !found; steps *= 4) {
      found = this.elimination.solve(steps) ?? this.squeeze.solve(steps * 4);
    }
    let change = 0;
    let scale = 0;
    for (let node = 0; node < size; node++) {
      if (nodes.choice[node] === NO_MOVE) continue;
      change += found[node] - nodes.value[node];
      scale = Math.max(scale, Math.abs(found[node]));
      nodes.value[node] = found[node];
    }
    this.scale = scale;
    return change;
  }
}

import { type Component, NO_MOVE } from './component';
import { Dissection } from './dissection';
import { Elimination } from './elimination';
import { Squeeze } from './squeeze';
import type { Workshop } from './workspace';

/** The first allowance of steps, per edge and node of the component. */
const FIRST_EFFORT = 32;
/** A turn of squeezing takes as long as this many allowances of elimination. */
const DISSECTED_TURN = 16;

/**
 * Computes the value of every node under the chosen moves, which must be certain to get out. A node with no choice
 * keeps its value.
 *
 * Elimination does not mind how rarely play gets out, but is slow on a large tangle. Squeezing is the other way round.
 * Both prove their answer, so they take turns with a growing allowance until one finishes. A dissected order
 * knows its price beforehand, and takes over once that is no more than a turn of squeezing costs.
 */
export class Evaluator {
  /** The largest size of a value just computed. */
  scale = 0;
  private readonly elimination: Elimination;
  private readonly squeeze: Squeeze;
  private readonly dissection: Dissection;
  /** The first and the last allowance of the latest component that had to be dissected. */
  private lastDissected = { least: 0, steps: 0 };

  constructor(
    workshop: Workshop,
    private readonly component: Component,
  ) {
    this.elimination = new Elimination(workshop, component);
    this.squeeze = new Squeeze(workshop, component);
    this.dissection = new Dissection(workshop, component);
  }

  /** Returns the total change in the values. */
  evaluate(): number {
    const { size, nodes } = this.component;
    const found = this.values();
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

  private values(): Float64Array {
    const { elimination, squeeze, dissection } = this;
    const { size, moveCount, moves } = this.component;
    const least = FIRST_EFFORT * (size + moves.firstEdge[moveCount]);
    // The next policy of one component is much like the last, so what failed then is not tried again.
    const known = this.lastDissected.least === least ? this.lastDissected.steps : 0;
    for (let steps = 2 * known || least; ; steps *= 4) {
      const plain = known ? undefined : elimination.solve(dissection.plainOrder(), steps);
      if (plain) return plain;
      const order = dissection.orderWithin(DISSECTED_TURN * steps);
      if (order && !known) this.lastDissected = { least, steps };
      const found = order ? elimination.solve(order, Infinity) : squeeze.solve(steps * 4);
      if (found) return found;
    }
  }
}

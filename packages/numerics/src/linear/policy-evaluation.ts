import { type Component, NO_MOVE } from '../component';
import type { Resources } from '../resources';
import { Elimination } from './elimination';
import { IntervalIteration } from './interval-iteration';
import { NestedDissection } from './nested-dissection';

/** The first allowance of steps, per edge and node of the component. */
const FIRST_EFFORT = 32;
/** A turn of interval iteration takes as long as this many allowances of elimination. */
const DISSECTED_TURN = 16;

/**
 * Policy evaluation: solves the linear equations for the value of every node under the chosen moves, which must be
 * certain to reach an exit. A node with no choice keeps its value.
 *
 * Elimination is unaffected by how rarely play exits, but is slow where there is much fill-in. Interval iteration is
 * the other way round. Both prove their answer, so they take turns with a growing allowance until one finishes. The
 * cost of eliminating in nested dissection order is known beforehand, and that takes over once it is the cheaper.
 */
export class PolicyEvaluation {
  /** The largest size of a value just computed. */
  scale = 0;
  private readonly elimination: Elimination;
  private readonly intervalIteration: IntervalIteration;
  private readonly dissection: NestedDissection;
  /** The first and the last allowance of the latest component that had to be dissected. */
  private lastDissected = { least: 0, steps: 0 };

  constructor(
    resources: Resources,
    private readonly component: Component,
  ) {
    this.elimination = new Elimination(resources, component);
    this.intervalIteration = new IntervalIteration(resources, component);
    this.dissection = new NestedDissection(resources, component);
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
    const { elimination, intervalIteration, dissection } = this;
    const { size, moveCount, moves } = this.component;
    const least = FIRST_EFFORT * (size + moves.firstEdge[moveCount]);
    // The next policy of one component is much like the last, so what failed then is not tried again.
    const known = this.lastDissected.least === least ? this.lastDissected.steps : 0;
    for (let steps = 2 * known || least; ; steps *= 4) {
      const plain = known ? undefined : elimination.solve(dissection.plainOrder(), steps);
      if (plain) return plain;
      const order = dissection.orderWithin(DISSECTED_TURN * steps);
      if (order && !known) this.lastDissected = { least, steps };
      const found = order ? elimination.solve(order, Infinity) : intervalIteration.solve(steps * 4);
      if (found) return found;
    }
  }
}

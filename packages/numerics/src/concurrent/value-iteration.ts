import type { Side } from '../matrix/mixes';
import { type Resources, Workspace } from '../resources';
import type { ConcurrentComponent } from './concurrent-component';

const NODE_ARRAYS = { mine: 'floats', theirs: 'floats' } as const;

/** What each step is charged in a proof, as a share of the largest value. It is well above the rounding of a step. */
const PENALTY = 2e-14;
/** Sweeps go on only while this many at least halve the change. */
const PATIENCE = 8;

/**
 * Value iteration (Shapley, 1953), which is quick where play soon exits. Solving each matrix in turn, sweep after
 * sweep, gives an estimate and mixes. That values have stopped changing proves nothing, so each side's mixes are then
 * verified: the side pays a penalty at every step, and the other plays its best reply. Once a sweep changes no value by
 * as much as the penalty, every step guarantees strictly more than the values claim. So play must end, and they are
 * bounds.
 */
export class ValueIteration {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: ConcurrentComponent,
  ) {
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
  }

  private get penalty(): number {
    return PENALTY * this.component.largest;
  }

  /** Leaves an estimate in the component and, if it can prove them, bounds and their shares. */
  run(): void {
    const { component } = this;
    const { size, known, shapes } = component;
    const { mine, theirs } = this.nodeSpace.sized(size);
    const shares = component.guess;
    if (!this.repeat(() => 4 * component.sweep())) return;
    for (let node = 0; node < size; node++) mine[node] = theirs[node] = known.estimate[node];
    if (!this.repeat(() => 2 * this.verify('mine', shares, mine))) return;
    if (!this.repeat(() => 2 * this.verify('theirs', shares, theirs))) return;
    for (let node = 0; node < size; node++) {
      if (shapes.losing[node]) continue;
      known.upper[node] = mine[node];
      known.lower[node] = theirs[node];
      const first = shapes.firstShare[node];
      const end = first + shapes.rows[node] + shapes.columns[node];
      for (let item = first; item < end; item++) component.shares[item] = shares[item];
    }
  }

  /** Sweeps until the change is within the penalty, and returns true, or until it shrinks too slowly. */
  private repeat(sweep: () => number): boolean {
    for (let count = 0, earlier = Infinity; ; count++) {
      const change = sweep();
      if (change <= this.penalty) return this.penalty > 0;
      if (count % PATIENCE > 0) continue;
      if (!(change < earlier / 2)) return false;
      earlier = change;
    }
  }

  /** Returns the most by which any value got worse for the side. */
  private verify(side: Side, shares: Float64Array, values: Float64Array): number {
    const { component, penalty } = this;
    const { firstShare, losing } = component.shapes;
    let change = 0;
    for (let node = 0; node < component.size; node++) {
      if (losing[node]) continue;
      const before = values[node];
      const matrix = component.matrixAt(node, values);
      this.resources.tick(matrix.rows * matrix.columns);
      const at = firstShare[node];
      values[node] = side === 'mine' ? matrix.mostLost(shares, at) + penalty : matrix.leastLost(shares, at) - penalty;
      change = Math.max(change, side === 'mine' ? values[node] - before : before - values[node]);
    }
    return change;
  }
}

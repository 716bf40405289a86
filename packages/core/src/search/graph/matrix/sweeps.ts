import { type Workshop, Workspace } from '../cycles/workspace';
import type { Side } from './mixes';
import type { RoundGroup } from './round-group';

const NODE_ARRAYS = { mine: 'floats', theirs: 'floats' } as const;

/** What each step is charged in a proof, as a share of the largest value. It is well above the rounding of a step. */
const TOLL = 2e-14;
/** Sweeps go on only while this many at least halve the change. */
const PATIENCE = 8;

/**
 * The quick way through a group that play soon leaves. Solving each matrix in turn, sweep after sweep, gives an estimate
 * and mixes (Shapley). That values have stopped changing proves nothing, so each side's mixes are then tested. The
 * side pays a toll at every step, and the other replies as best it can. Once a sweep changes no value by as much as the
 * toll, every step is sure of strictly more than the values claim: so play must end, and they are bounds.
 */
export class Sweeps {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly workshop: Workshop,
    private readonly group: RoundGroup,
  ) {
    this.nodeSpace = new Workspace(workshop.memory, NODE_ARRAYS);
  }

  private get toll(): number {
    return TOLL * this.group.largest;
  }

  /** Leaves an estimate in the group and, if it can prove them, bounds and their shares. */
  run(): void {
    const { group } = this;
    const { size, known, shapes } = group;
    const { mine, theirs } = this.nodeSpace.sized(size);
    const shares = group.guess;
    if (!this.repeat(() => 4 * group.sweep())) return;
    for (let node = 0; node < size; node++) mine[node] = theirs[node] = known.estimate[node];
    if (!this.repeat(() => 2 * this.test('mine', shares, mine))) return;
    if (!this.repeat(() => 2 * this.test('theirs', shares, theirs))) return;
    for (let node = 0; node < size; node++) {
      if (shapes.hopeless[node]) continue;
      known.upper[node] = mine[node];
      known.lower[node] = theirs[node];
      const first = shapes.firstShare[node];
      const end = first + shapes.rows[node] + shapes.columns[node];
      for (let item = first; item < end; item++) group.shares[item] = shares[item];
    }
  }

  /** Sweeps until the change is within the toll, and returns true, or until it shrinks too slowly. */
  private repeat(sweep: () => number): boolean {
    for (let count = 0, earlier = Infinity; ; count++) {
      const change = sweep();
      if (change <= this.toll) return this.toll > 0;
      if (count % PATIENCE > 0) continue;
      if (!(change < earlier / 2)) return false;
      earlier = change;
    }
  }

  /** Returns the most by which any value got worse for the side. */
  private test(side: Side, shares: Float64Array, values: Float64Array): number {
    const { group, toll } = this;
    const { firstShare, hopeless } = group.shapes;
    let change = 0;
    for (let node = 0; node < group.size; node++) {
      if (hopeless[node]) continue;
      const before = values[node];
      const matrix = group.matrixAt(node, values);
      this.workshop.tick(matrix.rows * matrix.columns);
      const at = firstShare[node];
      values[node] = side === 'mine' ? matrix.mostLost(shares, at) + toll : matrix.leastLost(shares, at) - toll;
      change = Math.max(change, side === 'mine' ? values[node] - before : before - values[node]);
    }
    return change;
  }
}

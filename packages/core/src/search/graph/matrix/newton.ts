import { type Workshop, Workspace } from '../cycles/workspace';
import type { FixedMixes } from './fixed-mixes';
import type { RoundGroup } from './round-group';

const NODE_ARRAYS = { from: 'floats' } as const;
const MOVE_ARRAYS = { losses: 'floats' } as const;

const SWEEPS_PER_STEP = 4;
const SHORTEST_STEP = 2 ** -6;
/** It gives up when this many steps have not halved what a sweep changes. */
const PATIENCE = 6;
/** A change below this share of a value may be rounding. */
const ROUNDING = 2e-15;

/**
 * Guesses the values and mixes of a group that play is slow to leave. What the guessed mixes earn against each other is
 * a far better guess, and most often a few such steps find every digit (Pollatschek and Avi-Itzhak). A step that makes
 * things worse is shortened. Nothing here is proven.
 */
export class Newton {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;

  private toll = 0;

  constructor(
    workshop: Workshop,
    private readonly group: RoundGroup,
    private readonly fixed: FixedMixes,
  ) {
    this.nodeSpace = new Workspace(workshop.memory, NODE_ARRAYS);
    this.moveSpace = new Workspace(workshop.memory, MOVE_ARRAYS);
  }

  /**
   * Improves the group's estimate and guessed shares. The player pays `toll`, as a share of the value there, at each
   * step. Without one, a mix that stalls for ever would bear out any guess.
   */
  run(toll: number): void {
    const { group } = this;
    const { loss } = group.moves;
    const { losses } = this.moveSpace.sized(group.moveCount);
    losses.set(loss.subarray(0, group.moveCount));
    this.toll = toll;
    try {
      this.converge(Math.max(ROUNDING, toll / 16));
    } finally {
      loss.set(losses.subarray(0, group.moveCount));
    }
  }

  private converge(precision: number): void {
    const { group, fixed } = this;
    const { from } = this.nodeSpace.sized(group.size);
    let change = this.sweep();
    for (let step = 1, earlier = change; change > precision * group.largest; step++) {
      const to = fixed.attempt('both', group.guess);
      if (!to) return;
      from.set(group.known.estimate.subarray(0, group.size));
      const before = change;
      for (let length = 1; change >= before && length >= SHORTEST_STEP; length /= 2)
        change = this.step(from, to, length);
      if (step % PATIENCE > 0) continue;
      if (!(change < earlier / 2)) return;
      earlier = change;
    }
    // Tiny values need their digits too, because a mix that is wrong about one can be waited out.
    for (let step = 0; step < PATIENCE && group.relativeChange > precision; step++) {
      const to = fixed.attempt('both', group.guess);
      if (to) this.step(group.known.estimate, to, 1);
    }
  }

  private step(from: Float64Array, to: Float64Array, length: number): number {
    const { estimate } = this.group.known;
    for (let node = 0; node < this.group.size; node++)
      estimate[node] = Number.isFinite(to[node])
        ? (1 - length) * from[node] + length * Math.min(to[node], this.group.worst)
        : from[node];
    return this.sweep();
  }

  /** Sets the tolls, and returns the last sweep's change. */
  private sweep(): number {
    const { group, toll } = this;
    const { loss, owner } = group.moves;
    const { losses } = this.moveSpace.sized(0);
    for (let move = 0; move < group.moveCount; move++)
      loss[move] = losses[move] + toll * (group.known.size[owner[move]] || group.largest);
    for (let count = 1; count < SWEEPS_PER_STEP; count++) group.sweep();
    return group.sweep();
  }
}

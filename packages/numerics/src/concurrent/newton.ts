import { type Resources, Workspace } from '../resources';
import type { ConcurrentComponent } from './concurrent-component';
import type { InducedGame } from './induced-game';

const NODE_ARRAYS = { from: 'floats' } as const;
const MOVE_ARRAYS = { losses: 'floats' } as const;

const SWEEPS_PER_STEP = 4;
const SHORTEST_STEP = 2 ** -6;
/** It gives up when this many steps have not halved what a sweep changes. */
const PATIENCE = 6;
/** A change below this share of a value may be rounding. */
const ROUNDING = 2e-15;

/**
 * Newton's method for stochastic games (Pollatschek and Avi-Itzhak, 1969), for a component that play is slow to leave.
 * What the guessed mixes earn against each other is the next estimate, and most often a few such steps find every
 * digit. A step that increases the residual is shortened. Nothing here is proven.
 */
export class Newton {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;

  private penalty = 0;

  constructor(
    resources: Resources,
    private readonly component: ConcurrentComponent,
    private readonly induced: InducedGame,
  ) {
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
    this.moveSpace = new Workspace(resources.memory, MOVE_ARRAYS);
  }

  /**
   * Improves the component's estimate and guessed shares. The player pays `penalty`, as a share of the value there, at each
   * step. Without one, any estimate is a fixed point of mixes that never exit.
   */
  run(penalty: number): void {
    const { component } = this;
    const { loss } = component.moves;
    const { losses } = this.moveSpace.sized(component.moveCount);
    losses.set(loss.subarray(0, component.moveCount));
    this.penalty = penalty;
    try {
      this.converge(Math.max(ROUNDING, penalty / 16));
    } finally {
      loss.set(losses.subarray(0, component.moveCount));
    }
  }

  private converge(precision: number): void {
    const { component, induced } = this;
    const { from } = this.nodeSpace.sized(component.size);
    let change = this.sweep();
    for (let step = 1, earlier = change; change > precision * component.largest; step++) {
      const to = induced.attempt('both', component.guess);
      if (!to) return;
      from.set(component.known.estimate.subarray(0, component.size));
      const before = change;
      for (let length = 1; change >= before && length >= SHORTEST_STEP; length /= 2)
        change = this.step(from, to, length);
      if (step % PATIENCE > 0) continue;
      if (!(change < earlier / 2)) return;
      earlier = change;
    }
    // Tiny values need their digits too, because the other side can stall until a tiny error in a mix pays.
    for (let step = 0; step < PATIENCE && component.relativeChange > precision; step++) {
      const to = induced.attempt('both', component.guess);
      if (to) this.step(component.known.estimate, to, 1);
    }
  }

  private step(from: Float64Array, to: Float64Array, length: number): number {
    const { estimate } = this.component.known;
    for (let node = 0; node < this.component.size; node++)
      estimate[node] = Number.isFinite(to[node])
        ? (1 - length) * from[node] + length * Math.min(to[node], this.component.worst)
        : from[node];
    return this.sweep();
  }

  /** Sets the penalties, and returns the last sweep's change. */
  private sweep(): number {
    const { component, penalty } = this;
    const { loss, owner } = component.moves;
    const { losses } = this.moveSpace.sized(0);
    for (let move = 0; move < component.moveCount; move++)
      loss[move] = losses[move] + penalty * (component.known.size[owner[move]] || component.largest);
    for (let count = 1; count < SWEEPS_PER_STEP; count++) component.sweep();
    return component.sweep();
  }
}

import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';

const NODE_ARRAYS = { potential: 'floats', via: 'ints', queue: 'ints', queued: 'bytes', walk: 'ints' } as const;

/** Gains of 0.1 and 0.2 and a loss of 0.3 do not quite cancel in floating point, and must not pass for a gain. */
const ROUNDING = 1e-12;

/**
 * Reweighting by potentials (Johnson, 1977). Dijkstra's algorithm needs losses of 0 or more, and a gain is a negative
 * loss. Bellman-Ford finds the most that can be gained from each node; measured against that, no move gains. It fails
 * exactly where a cycle gains.
 */
export class Potentials {
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.workspace = new Workspace(resources.memory, NODE_ARRAYS);
  }

  /** For a component without chance. Throws if a cycle gains. */
  find(): Float64Array {
    const { size, nodes, moves, edges } = this.component;
    const { potential, via, queue, queued } = this.workspace.sized(size);
    for (let node = 0; node < size; node++) {
      potential[node] = 0;
      via[node] = NO_MOVE;
      queue[node] = node;
      queued[node] = 1;
    }
    for (let head = 0, tail = size; head < tail; head++) {
      const node = queue[head % size];
      queued[node] = 0;
      this.resources.tick();
      for (let at = nodes.firstIncoming[node]; at < nodes.firstIncoming[node + 1]; at++) {
        const move = edges.incoming[at];
        const owner = moves.owner[move];
        const total = moves.loss[move] + potential[node];
        const isWhole = Number.isInteger(moves.loss[move]) && Number.isInteger(total);
        const slack = isWhole ? 0 : ROUNDING * (Math.abs(moves.loss[move]) - potential[node]);
        if (total >= potential[owner] - slack) continue;
        potential[owner] = total;
        via[owner] = move;
        if (!queued[owner]) queue[tail++ % size] = owner;
        queued[owner] = 1;
      }
      if (head % size === size - 1) this.refuseCycle();
    }
    return potential;
  }

  /** A cycle among the moves that last improved each node is a cycle that gains. */
  private refuseCycle(): void {
    const { size, moves, edges } = this.component;
    const { via, walk } = this.workspace.sized(size);
    const after = (node: number) => edges.target[moves.firstEdge[via[node]]];
    walk.fill(-1, 0, size);
    for (let start = 0; start < size; start++) {
      let node = start;
      for (; walk[node] < 0 && via[node] !== NO_MOVE; node = after(node)) walk[node] = start;
      this.resources.tick();
      if (walk[node] !== start) continue;
      const loop = [via[node]];
      for (let next = after(node); next !== node; next = after(next)) loop.push(via[next]);
      throw this.component.gainingCycle(loop);
    }
  }
}

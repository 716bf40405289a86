import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';

const NODE_ARRAYS = { inside: 'floats' } as const;
const MOVE_ARRAYS = { total: 'floats' } as const;

const MOST_SWEEPS = 2 ** 9;
/** Sweeps end once no value changes by more than this share of itself. It also covers the rounding of a sweep. */
const SMALL_CHANGE = 1e-15;
/** A move that is worse than the best by this share of the largest value is so beyond any certified error. */
const CLEAR_LEAD = 1e-9;

/**
 * Gauss-Seidel value iteration that iterates first and certifies afterwards, as optimistic value iteration does (Hartmanns
 * and Kaminski, 2020). It is for components in which no cycle gains. A node with no choice keeps its value.
 *
 * The certificate: if play is out with a chance of a half after `k` sweeps, whichever near-best moves the two sides make,
 * then `k` sweeps halve any error. So the true values lie within `2k` times the last change, on either side.
 */
export class CertifiedValueIteration {
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;
  /** The largest size of a value. */
  private scale = 0;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
    this.moveSpace = new Workspace(resources.memory, MOVE_ARRAYS);
  }

  /** Sets the values and the greedy choices. Returns whether they are certified, to 1e-12 of the largest value. */
  solve(): boolean {
    for (let sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) if (!this.sweep()) return this.exitsSoon();
    return false;
  }

  /** Returns whether any value is still changing. */
  private sweep(): boolean {
    const { size, moveCount, nodes, moves, edges } = this.component;
    const { opponent, firstMove, value, choice } = nodes;
    const { loss, exitChance, exitValue, firstEdge } = moves;
    const { target, chance } = edges;
    const { total } = this.moveSpace.sized(moveCount);
    let isChanging = false;
    let scale = 0;
    for (let node = 0; node < size; node++) {
      if (choice[node] === NO_MOVE) continue;
      const sign = opponent[node] ? -1 : 1;
      let best = Infinity;
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        let sum = loss[move] + exitChance[move] * exitValue[move];
        for (let edge = firstEdge[move], end = firstEdge[move + 1]; edge < end; edge++)
          sum += chance[edge] * value[target[edge]];
        total[move] = sum;
        if (sign * sum >= best) continue;
        best = sign * sum;
        choice[node] = move;
      }
      if (!(Math.abs(sign * best - value[node]) <= SMALL_CHANGE * Math.abs(best))) isChanging = true;
      scale = Math.max(scale, Math.abs(best));
      value[node] = sign * best;
    }
    this.scale = scale;
    this.resources.tick(size);
    return isChanging;
  }

  /** Iterates the highest chance of still being inside, over the near-best moves. */
  private exitsSoon(): boolean {
    const { size, moveCount, nodes, moves, edges } = this.component;
    const { firstMove, value, choice } = nodes;
    const { firstEdge } = moves;
    const { target, chance } = edges;
    const { total } = this.moveSpace.sized(moveCount);
    const { inside } = this.nodeSpace.sized(size);
    for (let node = 0; node < size; node++) inside[node] = choice[node] === NO_MOVE ? 0 : 1;
    for (let sweeps = 0; sweeps < MOST_SWEEPS / 2; sweeps++) {
      let mostInside = 0;
      for (let node = 0; node < size; node++) {
        if (choice[node] === NO_MOVE) continue;
        let highest = 0;
        for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
          if (Math.abs(total[move] - value[node]) > CLEAR_LEAD * this.scale) continue;
          let stays = 0;
          for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++)
            stays += chance[edge] * inside[target[edge]];
          highest = Math.max(highest, stays);
        }
        inside[node] = highest;
        mostInside = Math.max(mostInside, highest);
      }
      this.resources.tick(size);
      if (mostInside <= 1 / 2) return true;
    }
    return false;
  }
}

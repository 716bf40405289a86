import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';

const NODE_ARRAYS = { subtracted: 'floats' } as const;
const MOVE_ARRAYS = { loss: 'floats', exitValue: 'floats' } as const;

/** How much more a move loses than its node's value. Summing exact differences keeps a tiny excess accurate. */
export function excessOf({ nodes, moves, edges }: Component, move: number): number {
  const { value } = nodes;
  const own = value[moves.owner[move]];
  const loss = moves.loss[move];
  let excess = moves.exitChance[move] * lossPlusDifference(loss, moves.exitValue[move], own);
  for (let edge = moves.firstEdge[move], end = moves.firstEdge[move + 1]; edge < end; edge++) {
    excess += edges.chance[edge] * lossPlusDifference(loss, value[edges.target[edge]], own);
  }
  // Only an infinite value gives NaN.
  return Number.isNaN(excess) ? Infinity : excess;
}

/** `loss + to - from`, with what the subtraction rounds off added back (Knuth's two-sum). */
function lossPlusDifference(loss: number, to: number, from: number): number {
  const difference = to - from;
  const fromPart = difference - to;
  return loss + difference + (to - (difference - fromPart) - (from + fromPart));
}

/**
 * Iterative refinement (Wilkinson, 1963). It replaces each move's loss by its residual under the values found so far,
 * so that solving again gives the correction to those values. Best moves stay best, but are told apart at a much finer
 * scale.
 */
export class IterativeRefinement {
  private isActive = false;
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly originals: Workspace<typeof MOVE_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
    this.originals = new Workspace(resources.memory, MOVE_ARRAYS);
  }

  /** A move's loss in the game itself. */
  originalLoss(move: number): number {
    return (this.isActive ? this.originals.sized(0) : this.component.moves).loss[move];
  }

  subtractValues(): void {
    const { component, isActive } = this;
    const { size, moveCount, nodes, moves } = component;
    const { subtracted } = this.nodeSpace.sized(size);
    const originals = this.originals.sized(moveCount);
    for (let move = 0; move < moveCount; move++) {
      this.resources.tick();
      if (!isActive) {
        originals.loss[move] = moves.loss[move];
        originals.exitValue[move] = moves.exitValue[move];
      }
      moves.loss[move] = excessOf(component, move);
      moves.exitValue[move] = 0;
    }
    for (let node = 0; node < size; node++) {
      if (!isActive) subtracted[node] = 0;
      if (nodes.choice[node] === NO_MOVE) continue;
      subtracted[node] += nodes.value[node];
      nodes.value[node] = 0;
    }
    this.isActive = true;
  }

  /** Brings back the game itself, with the values found so far. */
  restore(): void {
    if (!this.isActive) return;
    const { size, moveCount, nodes, moves } = this.component;
    const { subtracted } = this.nodeSpace.sized(size);
    const originals = this.originals.sized(moveCount);
    for (let move = 0; move < moveCount; move++) {
      moves.loss[move] = originals.loss[move];
      moves.exitValue[move] = originals.exitValue[move];
    }
    for (let node = 0; node < size; node++) if (nodes.choice[node] !== NO_MOVE) nodes.value[node] += subtracted[node];
    this.isActive = false;
  }
}

import { type Component, NO_MOVE } from '../component';
import { SolverFailure } from '../failure';
import type { PolicyEvaluation } from '../linear/policy-evaluation';
import { type Resources, Workspace } from '../resources';

const NODE_ARRAYS = { value: 'floats', loss: 'floats', exitValue: 'floats' } as const;

/** How far off a value may be, as a share of itself or of the largest amount in play. */
const TOLERANCE = 1e-9;

/**
 * A first-order error analysis, which refuses values that need more digits than the probabilities have.
 *
 * A probability is a double, and so has a tiny relative error. Each turn, that moves the value by the same share of the
 * turn's mean absolute deviation. Where gains and losses cancel for millions of turns, the deviations add up to far
 * more than the value. The total error is found by evaluating the same policy with each turn's error as its loss.
 */
export class RoundingCheck {
  private readonly saved: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
    private readonly evaluation: PolicyEvaluation,
  ) {
    this.saved = new Workspace(resources.memory, NODE_ARRAYS);
  }

  /** Call once the choices and values are final. */
  run(): void {
    const { lossRounding } = this.component;
    if (!this.component.hasGain && lossRounding === 0) return;
    const { size, nodes, moves } = this.component;
    const saved = this.saved.sized(size);
    saved.value.set(nodes.value.subarray(0, size));

    let largestAmount = Math.max(1, lossRounding / Number.EPSILON);
    this.forEachChoice((node, move) => {
      saved.loss[node] = moves.loss[move];
      saved.exitValue[node] = moves.exitValue[move];
      largestAmount = Math.max(largestAmount, Math.abs(moves.loss[move]), Math.abs(moves.exitValue[move]));
      moves.loss[move] = lossRounding + Number.EPSILON * deviationOf(this.component, move);
      moves.exitValue[move] = 0;
    });
    this.evaluation.evaluate();
    this.forEachChoice((node, move) => {
      if (nodes.value[node] > TOLERANCE * Math.max(largestAmount, Math.abs(saved.value[node]))) {
        throw new SolverFailure({ kind: 'cancellation' });
      }
      nodes.value[node] = saved.value[node];
      moves.loss[move] = saved.loss[node];
      moves.exitValue[move] = saved.exitValue[node];
    });
  }

  private forEachChoice(visit: (node: number, move: number) => void): void {
    const { size, nodes } = this.component;
    for (let node = 0; node < size; node++) {
      this.resources.tick();
      if (nodes.choice[node] !== NO_MOVE) visit(node, nodes.choice[node]);
    }
  }
}

/** The mean distance between what a move turns out to lose in all, and what it was expected to. */
function deviationOf({ nodes, moves, edges }: Component, move: number): number {
  const expectedAfter = nodes.value[moves.owner[move]] - moves.loss[move];
  let deviation = moves.exitChance[move] * Math.abs(moves.exitValue[move] - expectedAfter);
  for (let edge = moves.firstEdge[move]; edge < moves.firstEdge[move + 1]; edge++) {
    deviation += edges.chance[edge] * Math.abs(nodes.value[edges.target[edge]] - expectedAfter);
  }
  return deviation;
}

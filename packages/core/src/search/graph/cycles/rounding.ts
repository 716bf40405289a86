import { TurnwiseError } from '../../../spec/errors';
import { type Component, NO_MOVE } from './component';
import type { Evaluator } from './evaluator';
import { type Workshop, Workspace } from './workspace';

const NODE_ARRAYS = { value: 'floats', loss: 'floats', exitValue: 'floats' } as const;

/** How far off a value may be, as a share of itself or of the largest amount in play. */
const PROMISE = 1e-9;

/**
 * Refuses values that rest on more digits than the probabilities have.
 *
 * A probability is a double, and so is off by a tiny share. Each turn, that moves the value by the same share of the
 * turn's swing: how far luck takes play from what was expected. Where gains and fines cancel for millions of turns, the
 * swings add up to far more than the value. Their total is itself a value, of the game that loses just those errors.
 */
export class RoundingCheck {
  private readonly saved: Workspace<typeof NODE_ARRAYS>;

  constructor(
    private readonly workshop: Workshop,
    private readonly component: Component,
    private readonly evaluator: Evaluator,
  ) {
    this.saved = new Workspace(workshop.memory, NODE_ARRAYS);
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
      moves.loss[move] = lossRounding + Number.EPSILON * swingOf(this.component, move);
      moves.exitValue[move] = 0;
    });
    this.evaluator.evaluate();
    this.forEachChoice((node, move) => {
      if (nodes.value[node] > PROMISE * Math.max(largestAmount, Math.abs(saved.value[node]))) {
        throw new TurnwiseError(
          'Gains and fines cancel over so many turns that the value cannot be computed to nine digits. Let the game end sooner.',
        );
      }
      nodes.value[node] = saved.value[node];
      moves.loss[move] = saved.loss[node];
      moves.exitValue[move] = saved.exitValue[node];
    });
  }

  private forEachChoice(visit: (node: number, move: number) => void): void {
    const { size, nodes } = this.component;
    for (let node = 0; node < size; node++) {
      this.workshop.tick();
      if (nodes.choice[node] !== NO_MOVE) visit(node, nodes.choice[node]);
    }
  }
}

/** The mean distance between what a move turns out to lose in all, and what it was expected to. */
function swingOf({ nodes, moves, edges }: Component, move: number): number {
  const expectedAfter = nodes.value[moves.owner[move]] - moves.loss[move];
  let swing = moves.exitChance[move] * Math.abs(moves.exitValue[move] - expectedAfter);
  for (let edge = moves.firstEdge[move]; edge < moves.firstEdge[move + 1]; edge++) {
    swing += edges.chance[edge] * Math.abs(nodes.value[edges.target[edge]] - expectedAfter);
  }
  return swing;
}

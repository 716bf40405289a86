import { type Component, NO_MOVE } from '../component';
import type { PolicyEvaluation } from '../linear/policy-evaluation';
import { type Attractor, BARRED, GOAL, STEP } from './attractor';
import { excessOf } from './iterative-refinement';

/** A gain below this share of a loop's gains and losses may be rounding. */
const ROUNDING = 1e-12;

/**
 * Whether the chosen moves keep play inside for ever from some node. A node with no choice counts as a way out. The
 * trapped nodes are then those that the attractor has not reached.
 */
export function isTrapped(component: Component, attractor: Attractor, opponentMayDeviate: boolean): boolean {
  const { opponent, choice } = component.nodes;
  const { owner, exitChance } = component.moves;
  const role = attractor.roles();
  for (let move = 0; move < component.moveCount; move++) {
    const node = owner[move];
    const inPlay = choice[node] === move || (opponentMayDeviate && opponent[node] === 1);
    role[move] = choice[node] === NO_MOVE ? GOAL : !inPlay ? BARRED : exitChance[move] > 0 ? GOAL : STEP;
  }
  return attractor.spread(opponentMayDeviate) < component.size;
}

/** After `isTrapped`: chosen moves that all come round again and again, without those that only lead up to them. */
export function trappedLoop({ nodes, moves, edges }: Component, attractor: Attractor): number[] {
  const { choice, firstIncoming } = nodes;
  for (let entry = attractor.via.indexOf(NO_MOVE); ; ) {
    const ahead = new Set([entry]);
    for (const node of ahead) {
      const first = moves.firstEdge[choice[node]];
      for (const next of edges.target.subarray(first, moves.firstEdge[choice[node] + 1])) ahead.add(next);
    }
    const behind = new Set([entry]);
    for (const node of behind) {
      for (const move of edges.incoming.subarray(firstIncoming[node], firstIncoming[node + 1])) {
        if (choice[moves.owner[move]] === move) behind.add(moves.owner[move]);
      }
    }
    const beyond = [...ahead].findLast((node) => !behind.has(node));
    if (beyond === undefined) return Array.from(ahead, (node) => choice[node]);
    entry = beyond;
  }
}

/**
 * Whether one trip round a trapped loop gains, given the losses of its moves. It is valued apart from the rest of the
 * game, whose values may be large enough to hide the gain.
 */
export function gainsAlone(
  component: Component,
  evaluation: PolicyEvaluation,
  loop: number[],
  losses: number[],
): boolean {
  const { size, nodes, moves } = component;
  const saved = { choice: nodes.choice.slice(0, size), value: nodes.value.slice(0, size), scale: evaluation.scale };
  const savedLosses = loop.map((move) => moves.loss[move]);
  nodes.choice.fill(NO_MOVE, 0, size);
  nodes.value.fill(0, 0, size);
  for (const [at, move] of loop.entries()) {
    moves.loss[move] = losses[at] + ROUNDING * Math.abs(losses[at]);
    // The trip ends on coming back to the first node, which therefore gets no choice.
    if (at > 0) nodes.choice[moves.owner[move]] = move;
  }
  evaluation.evaluate();
  const gains = excessOf(component, loop[0]) < 0;

  for (const [at, move] of loop.entries()) moves.loss[move] = savedLosses[at];
  nodes.choice.set(saved.choice);
  nodes.value.set(saved.value);
  evaluation.scale = saved.scale;
  return gains;
}

import { type Attractor, BARRED, GOAL, STEP } from './attractor';
import { type Component, NO_MOVE } from './component';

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

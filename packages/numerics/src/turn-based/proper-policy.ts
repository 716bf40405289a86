import { Stack } from '../collections/stack';
import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';
import { type Attractor, BARRED, GOAL, STEP } from './attractor';

const NODE_ARRAYS = { losing: 'bytes', spoiler: 'ints', safeMoves: 'ints' } as const;

/**
 * Qualitative precomputation for a turn-based game: finds the losing nodes, which have the worst value, from the graph
 * alone. Every other node gets a move of a proper policy (Bertsekas and Tsitsiklis, 1991), under which play is certain
 * to leave the component whatever the opponent does.
 */
export class ProperPolicy {
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;
  private readonly newlyLosing: Stack;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
    private readonly attractor: Attractor,
  ) {
    this.workspace = new Workspace(resources.memory, NODE_ARRAYS);
    this.newlyLosing = new Stack(resources.memory);
  }

  /** Sets the choices. Losing nodes get none, and the worst value. */
  choose(): void {
    const { component, attractor } = this;
    const { exitChance, exitValue } = component.moves;
    const role = attractor.roles();
    for (let move = 0; move < component.moveCount; move++) {
      role[move] = exitChance[move] > 0 && exitValue[move] < component.worst ? GOAL : STEP;
    }
    // A probability needs only some chance of an exit. An expected total is finite only if an exit is certain.
    if (component.worst === Infinity) this.barRisks();
    else attractor.spread(true);

    const { value, choice } = component.nodes;
    for (let node = 0; node < component.size; node++) {
      choice[node] = attractor.via[node];
      value[node] = choice[node] === NO_MOVE ? component.worst : 0;
    }
  }

  /** Gives the opponent, at each node where no win is certain, a move that keeps it so. */
  chooseSpoilers(): void {
    const { size, worst, nodes } = this.component;
    if (worst !== Infinity) return;
    const { losing, spoiler } = this.workspace.sized(size);
    for (let node = 0; node < size; node++)
      if (losing[node] && nodes.opponent[node]) nodes.choice[node] = spoiler[node];
  }

  /** A node is losing if it cannot exit by safe moves, and a move is unsafe if it may reach one. Finds the fixed point. */
  private barRisks(): void {
    const { component, attractor, newlyLosing, resources } = this;
    const { opponent, firstMove, firstIncoming } = component.nodes;
    const { owner, exitValue, movingChance } = component.moves;
    const { incoming } = component.edges;
    const { losing, spoiler, safeMoves } = this.workspace.sized(component.size);
    const { role, progresses } = attractor;

    const markLosing = (node: number, move: number) => {
      if (losing[node]) return;
      losing[node] = 1;
      spoiler[node] = move;
      newlyLosing.push(node);
    };
    const bar = (move: number) => {
      if (role[move] === BARRED) return;
      role[move] = BARRED;
      if (--safeMoves[owner[move]] === 0 || opponent[owner[move]]) markLosing(owner[move], move);
    };

    for (let node = 0; node < component.size; node++) {
      resources.tick();
      losing[node] = 0;
      safeMoves[node] = firstMove[node + 1] - firstMove[node];
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        if (exitValue[move] === Infinity || movingChance[move] === 0) bar(move);
      }
    }
    do {
      while (newlyLosing.size > 0) {
        const node = newlyLosing.pop();
        resources.tick();
        for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) bar(incoming[at]);
      }
      attractor.spread(true);
      for (let node = 0; node < component.size; node++) {
        if (attractor.via[node] !== NO_MOVE) continue;
        let stall = firstMove[node];
        while (progresses[stall]) stall++;
        markLosing(node, stall);
      }
    } while (newlyLosing.size > 0);
  }
}

import { Stack } from '@turnwise/numerics';
import { type Attractor, BARRED, GOAL, STEP } from './attractor';
import { type Component, NO_MOVE } from './component';
import { type Workshop, Workspace } from './workspace';

const NODE_ARRAYS = { doomed: 'bytes', spoiler: 'ints', safeMoves: 'ints' } as const;

/**
 * Decides on the graph alone, with no probability added up, which nodes are hopeless. Every other node gets a move
 * such that play is certain to leave the group, whatever the opponent does.
 */
export class FirstPolicy {
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;
  private readonly newlyDoomed: Stack;

  constructor(
    private readonly workshop: Workshop,
    private readonly component: Component,
    private readonly attractor: Attractor,
  ) {
    this.workspace = new Workspace(workshop.memory, NODE_ARRAYS);
    this.newlyDoomed = new Stack(workshop.memory);
  }

  /** Sets the choices. Hopeless nodes get none, and the worst value. */
  choose(): void {
    const { component, attractor } = this;
    const { exitChance, exitValue } = component.moves;
    const role = attractor.roles();
    for (let move = 0; move < component.moveCount; move++) {
      role[move] = exitChance[move] > 0 && exitValue[move] < component.worst ? GOAL : STEP;
    }
    // For a chance of winning, some chance will do. For a cost or a score, no risk at all is allowed.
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
    const { doomed, spoiler } = this.workspace.sized(size);
    for (let node = 0; node < size; node++)
      if (doomed[node] && nodes.opponent[node]) nodes.choice[node] = spoiler[node];
  }

  /** A node is doomed if it cannot get out by safe moves; a move is unsafe if it may reach a doomed node. Repeat. */
  private barRisks(): void {
    const { component, attractor, newlyDoomed, workshop } = this;
    const { opponent, firstMove, firstIncoming } = component.nodes;
    const { owner, exitValue, movingChance } = component.moves;
    const { incoming } = component.edges;
    const { doomed, spoiler, safeMoves } = this.workspace.sized(component.size);
    const { role, progresses } = attractor;

    const doom = (node: number, move: number) => {
      if (doomed[node]) return;
      doomed[node] = 1;
      spoiler[node] = move;
      newlyDoomed.push(node);
    };
    const bar = (move: number) => {
      if (role[move] === BARRED) return;
      role[move] = BARRED;
      if (--safeMoves[owner[move]] === 0 || opponent[owner[move]]) doom(owner[move], move);
    };

    for (let node = 0; node < component.size; node++) {
      workshop.tick();
      doomed[node] = 0;
      safeMoves[node] = firstMove[node + 1] - firstMove[node];
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        if (exitValue[move] === Infinity || movingChance[move] === 0) bar(move);
      }
    }
    do {
      while (newlyDoomed.size > 0) {
        const node = newlyDoomed.pop();
        workshop.tick();
        for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) bar(incoming[at]);
      }
      attractor.spread(true);
      for (let node = 0; node < component.size; node++) {
        if (attractor.via[node] !== NO_MOVE) continue;
        let stall = firstMove[node];
        while (progresses[stall]) stall++;
        doom(node, stall);
      }
    } while (newlyDoomed.size > 0);
  }
}

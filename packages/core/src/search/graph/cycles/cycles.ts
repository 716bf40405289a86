import { PriorityQueue } from '@turnwise/numerics';
import { Attractor } from './attractor';
import { type Component, NO_MOVE } from './component';
import { Potentials } from './potentials';
import { type Workshop, Workspace } from './workspace';

const NODE_ARRAYS = { best: 'floats', bestMove: 'ints', missing: 'ints' } as const;

/**
 * Cycles without chance: Dijkstra's algorithm, backwards from the exits. The player's node is final at its lowest
 * offer, and the opponent's once all of its moves have made one. A node that is never final can be kept from every
 * good ending. Each choice leads to a node that was final earlier, so play makes progress.
 */
export class Cycles {
  private readonly queue: PriorityQueue;
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;
  private readonly attractor: Attractor;
  private readonly potentials: Potentials;

  constructor(
    private readonly workshop: Workshop,
    private readonly component: Component,
  ) {
    this.queue = new PriorityQueue(workshop.memory);
    this.workspace = new Workspace(workshop.memory, NODE_ARRAYS);
    this.attractor = new Attractor(workshop, component);
    this.potentials = new Potentials(workshop, component);
  }

  solve(): void {
    const { component, queue, workshop } = this;
    const { opponent, firstMove, firstIncoming, value, choice } = component.nodes;
    const { owner, loss, exitChance, exitValue } = component.moves;
    const { incoming } = component.edges;
    const { best, bestMove, missing } = this.workspace.sized(component.size);
    const potential =
      component.hasGain && (component.hasOpponent || this.canFinish()) ? this.potentials.find() : undefined;

    const offer = (move: number, worth: number) => {
      const node = owner[move];
      if (choice[node] !== NO_MOVE) return;
      const improves = opponent[node] ? worth > best[node] : worth < best[node];
      if (improves) {
        best[node] = worth;
        bestMove[node] = move;
      }
      const ready = opponent[node] ? --missing[node] === 0 : improves;
      if (ready && best[node] < Infinity) queue.push(node, best[node] - (potential ? potential[node] : 0));
    };

    for (let node = 0; node < component.size; node++) {
      workshop.tick();
      best[node] = opponent[node] ? -Infinity : Infinity;
      missing[node] = firstMove[node + 1] - firstMove[node];
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        if (exitChance[move] > 0) offer(move, loss[move] + exitValue[move]);
      }
    }
    while (queue.size > 0) {
      const node = queue.pop();
      workshop.tick();
      if (choice[node] !== NO_MOVE) continue;
      choice[node] = bestMove[node];
      value[node] = best[node];
      for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) {
        offer(incoming[at], loss[incoming[at]] + value[node]);
      }
    }
    this.attractor.chooseAmongHopeless();
  }

  private canFinish(): boolean {
    const { exitChance, exitValue } = this.component.moves;
    for (let move = 0; move < this.component.moveCount; move++) {
      if (exitChance[move] > 0 && exitValue[move] < Infinity) return true;
    }
    return false;
  }
}

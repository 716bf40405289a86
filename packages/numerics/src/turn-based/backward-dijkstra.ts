import { PriorityQueue } from '../collections/priority-queue';
import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';
import { Attractor } from './attractor';
import { Potentials } from './potentials';

const NODE_ARRAYS = { best: 'floats', bestMove: 'ints', missing: 'ints' } as const;

/**
 * Dijkstra's algorithm (1959), run backwards from the exits of a component without chance, and extended to min and max
 * nodes (Knuth, 1977). A player's node is final at its lowest offer, and an opponent's once all of its moves have made
 * one. A node that is never final is losing. Each choice leads to a node that was final earlier, so play makes
 * progress.
 */
export class BackwardDijkstra {
  private readonly queue: PriorityQueue;
  private readonly workspace: Workspace<typeof NODE_ARRAYS>;
  private readonly attractor: Attractor;
  private readonly potentials: Potentials;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.queue = new PriorityQueue(resources.memory);
    this.workspace = new Workspace(resources.memory, NODE_ARRAYS);
    this.attractor = new Attractor(resources, component);
    this.potentials = new Potentials(resources, component);
  }

  solve(): void {
    const { component, queue, resources } = this;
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
      resources.tick();
      best[node] = opponent[node] ? -Infinity : Infinity;
      missing[node] = firstMove[node + 1] - firstMove[node];
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        if (exitChance[move] > 0) offer(move, loss[move] + exitValue[move]);
      }
    }
    while (queue.size > 0) {
      const node = queue.pop();
      resources.tick();
      if (choice[node] !== NO_MOVE) continue;
      choice[node] = bestMove[node];
      value[node] = best[node];
      for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) {
        offer(incoming[at], loss[incoming[at]] + value[node]);
      }
    }
    this.attractor.chooseAmongLosing();
  }

  private canFinish(): boolean {
    const { exitChance, exitValue } = this.component.moves;
    for (let move = 0; move < this.component.moveCount; move++) {
      if (exitChance[move] > 0 && exitValue[move] < Infinity) return true;
    }
    return false;
  }
}

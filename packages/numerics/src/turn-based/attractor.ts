import { type Component, NO_MOVE } from '../component';
import { type Resources, Workspace } from '../resources';

/** What a move counts as in {@link Attractor.spread}. */
export const BARRED = 0;
export const STEP = 1;
export const GOAL = 2;

const NODE_ARRAYS = { via: 'ints', missing: 'ints', queue: 'ints' } as const;
const MOVE_ARRAYS = { role: 'bytes', progresses: 'bytes' } as const;

/**
 * The positive attractor of some goal moves: the nodes from which play reaches one with a probability above 0, and a
 * move for each. It is a backward breadth-first search, and reads no probability.
 */
export class Attractor {
  /** By move. Set these before `spread`. */
  role!: Uint8Array;
  /** By move, after `spread`: it is a goal, or a step with some chance of leading to a reached node. */
  progresses!: Uint8Array;
  /** By node, after `spread`: a move that gets closer to a goal, or `NO_MOVE` where the node is not reached. */
  via!: Int32Array;
  private readonly nodeSpace: Workspace<typeof NODE_ARRAYS>;
  private readonly moveSpace: Workspace<typeof MOVE_ARRAYS>;

  constructor(
    private readonly resources: Resources,
    private readonly component: Component,
  ) {
    this.nodeSpace = new Workspace(resources.memory, NODE_ARRAYS);
    this.moveSpace = new Workspace(resources.memory, MOVE_ARRAYS);
  }

  /** Sizes the arrays for the component in hand, and returns `role`. */
  roles(): Uint8Array {
    ({ role: this.role, progresses: this.progresses } = this.moveSpace.sized(this.component.moveCount));
    return this.role;
  }

  /** Where the opponent `resists`, its node is reached only if all of its moves progress. Returns how many are reached. */
  spread(resists: boolean): number {
    const { component, role, progresses, resources } = this;
    const { opponent, firstMove, firstIncoming } = component.nodes;
    const { owner } = component.moves;
    const { incoming } = component.edges;
    const { via, missing, queue } = this.nodeSpace.sized(component.size);
    this.via = via;
    let reached = 0;

    const progress = (move: number) => {
      const node = owner[move];
      progresses[move] = 1;
      if (--missing[node] !== 0) return;
      via[node] = move;
      queue[reached++] = node;
    };

    for (let node = 0; node < component.size; node++) {
      resources.tick();
      via[node] = NO_MOVE;
      missing[node] = resists && opponent[node] ? firstMove[node + 1] - firstMove[node] : 1;
      for (let move = firstMove[node]; move < firstMove[node + 1]; move++) {
        progresses[move] = 0;
        if (role[move] === GOAL) progress(move);
      }
    }
    for (let next = 0; next < reached; next++) {
      const node = queue[next];
      resources.tick();
      for (let at = firstIncoming[node]; at < firstIncoming[node + 1]; at++) {
        const move = incoming[at];
        if (role[move] === STEP && !progresses[move]) progress(move);
      }
    }
    return reached;
  }

  /**
   * Gives a move to every losing node, which the solvers leave without one. The opponent keeps to moves under which it
   * stays losing, and both sides head for an exit where they can.
   */
  chooseAmongLosing(): void {
    const { component } = this;
    const { opponent, firstMove, value, choice } = component.nodes;
    let losing = 0;
    while (losing < component.size && choice[losing] !== NO_MOVE) losing++;
    if (losing === component.size) return;

    const { owner, exitChance, exitValue, firstEdge } = component.moves;
    const { target } = component.edges;
    const role = this.roles();
    for (let move = 0; move < component.moveCount; move++) {
      this.resources.tick();
      const node = owner[move];
      let spoils = exitChance[move] === 0 || exitValue[move] === component.worst;
      for (let edge = firstEdge[move]; edge < firstEdge[move + 1]; edge++)
        spoils &&= value[target[edge]] === component.worst;
      if (choice[node] !== NO_MOVE) role[move] = move === choice[node] ? GOAL : BARRED;
      else role[move] = opponent[node] && !spoils ? BARRED : exitChance[move] > 0 ? GOAL : STEP;
    }
    this.spread(false);
    for (let node = losing; node < component.size; node++) {
      if (choice[node] !== NO_MOVE) continue;
      let move = this.via[node] === NO_MOVE ? firstMove[node] : this.via[node];
      while (role[move] === BARRED && move + 1 < firstMove[node + 1]) move++;
      choice[node] = move;
    }
  }
}

import { PriorityQueue } from '@turnwise/numerics';
import { type NodeId, whyNoPlan } from '../contract';
import type { PrimalHeuristic } from '../primal-heuristics';
import { storedKey } from '../replay';
import type { Search } from '../search';
import { Space } from '../space';
import type { StopReason } from '../stopped';
import type { Nodes } from '../stores/nodes';
import { Nrpa, type Rollout } from './nrpa';

/** A run ends after this much work, in expansions. */
const WORK_PER_RUN = 2 ** 13;
/** The work in a state that is new to the rollouts, and in any turn. */
const PRICE = { state: 4, turn: 1 / 2 };

/** {@link Nrpa} as a primal heuristic. Its lines are only proposals: a tree plays each again, with the audit and the hints. */
export class Rollouts implements PrimalHeuristic {
  readonly name = 'nrpa';
  readonly growth = 1;
  lastWork = WORK_PER_RUN;
  private readonly space: Space;
  private started: { readonly nrpa: Nrpa; readonly lines: Iterator<Rollout, never> } | undefined = undefined;

  constructor(private readonly side: Search) {
    this.space = new Space(side);
  }

  run(): StopReason | undefined {
    const { budget, counters, incumbent } = this.side;
    // They look for a better value, and a tie-break starts from the best.
    if (incumbent.tieCost) return 'incomplete';
    let stop: StopReason | undefined;
    const lateStop = budget.attempt(() => {
      if (!this.started) {
        const nrpa = new Nrpa(this.side);
        this.started = { nrpa, lines: nrpa.rollouts() };
      }
      const { nrpa, lines } = this.started;
      for (let work = 0; work < WORK_PER_RUN && !stop && !incumbent.gap.isClosed; ) {
        const { expanded } = counters;
        const { loss, choices } = lines.next().value;
        if (loss < incumbent.gap.upper) stop = this.searchAlong(nrpa);
        work += 1 + PRICE.state * (counters.expanded - expanded) + PRICE.turn * choices.length;
      }
    });
    return stop ?? lateStop;
  }

  /** Expands the states of the latest rollout, in order. That finds any short cut between them too. */
  private searchAlong({ graph, visited }: Nrpa): StopReason | undefined {
    const { space } = this;
    const { problem } = this.side;
    const { codec } = problem;
    const turns = new Map<string, number>();
    for (const state of visited) {
      turns.set(storedKey(problem, codec.decode(graph.states.keys.data, state * codec.width)).join(), turns.size);
    }
    const search = (): void => {
      // `prefer` might drop the line for a better state, which would not be followed.
      const tree = space.tree('cheapest', false);
      const queue = new PriorityQueue(space.memory);
      for (queue.push(tree.root, 0); queue.size > 0; ) {
        for (let child = tree.expand(queue.pop()); child < tree.size; child++) {
          const turn = turns.get(nameOf(tree.nodes, child));
          if (turn !== undefined) queue.push(child, turn);
        }
      }
    };
    return space.serve({ name: this.name, refuses: whyNoPlan, search });
  }
}

function nameOf({ keys, width }: Nodes, node: NodeId): string {
  return keys.data.subarray(node * width, (node + 1) * width).join();
}

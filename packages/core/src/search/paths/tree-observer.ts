import type { Transitions } from '../../compile/successor-generator';
import { stateText } from '../../spec/opaque-fields';
import type { NodeId, SearchTree } from '../contract';
import type { SearchEvent } from '../events';
import type { SearchProblem } from '../problem';
import { type Nodes, sameKey } from '../stores/nodes';

interface Observed extends SearchTree {
  readonly nodes: Nodes;
  costAfter(transitions: Transitions, row: number): number;
  isCutOff(transitions: Transitions, row: number): boolean;
}

/** Works out the events of an expansion after the fact, so that the loops that admit children need no hook. */
export class TreeObserver {
  /** Needed only to tell a duplicate from a dominated state. */
  private readonly stored: Set<string> | undefined;

  constructor(
    private readonly problem: SearchProblem,
    private readonly tree: Observed,
    private readonly tell: (event: SearchEvent) => void,
  ) {
    this.stored = problem.uses.prefer ? new Set() : undefined;
  }

  started(): void {
    this.tell({ type: 'restart' });
    this.store(this.tree.root);
  }

  expanding(node: NodeId): void {
    this.tell({ type: 'expand', node, state: this.stateOf(node) });
  }

  won(node: NodeId, cost: number): void {
    this.tell({ type: 'win', node, cost });
  }

  forgot(first: NodeId): void {
    this.tell({ type: 'forget', first });
  }

  /** Children keep the order of their rows, so one pass pairs them up. */
  admitted(transitions: Transitions, firstChild: NodeId): void {
    const { tree, problem } = this;
    const { codec } = problem;
    let child = firstChild;
    for (let row = 0; row < transitions.count; row++) {
      const parent = transitions.parents[row];
      const cost = tree.costAfter(transitions, row);
      if (
        child < tree.size &&
        tree.cost(child) === cost &&
        sameKey(transitions.keys, row, tree.nodes.keys.data, child, codec.width)
      ) {
        this.store(child++);
        continue;
      }
      const state = codec.decode(transitions.keys, row * codec.width);
      const isCutOff = tree.isCutOff(transitions, row);
      const reason = isCutOff
        ? 'bound'
        : this.stored?.has(stateText(state, this.problem.rules.opaque)) === false
          ? 'dominated'
          : 'duplicate';
      this.tell({ type: 'prune', parent, state, reason });
    }
  }

  private store(node: NodeId): void {
    const { tree } = this;
    const state = this.stateOf(node);
    this.stored?.add(stateText(state, this.problem.rules.opaque));
    const parent = tree.nodes.parent(node);
    this.tell({ type: 'store', node, parent, state, cost: tree.cost(node), estimate: tree.estimate(node) });
  }

  private stateOf(node: NodeId) {
    const { codec } = this.problem;
    return codec.decode(this.tree.nodes.keys.data, node * codec.width);
  }
}

import { Stack } from '@turnwise/numerics';
import type { NodeId } from '../../contract';
import type { Memory } from '../../stores/memory';
import { ComponentBackup } from '../components/component-backup';
import { ENDING_NODES, ROOT } from '../state-table';
import type { Topology } from '../topology';
import type { Valuation } from '../valuation';
import type { Memo } from './memo';
import type { OpenNodes } from './open-nodes';

/** Copies open nodes of a memoised walk into the graph, which knows about cycles, rounds and bounds that are apart. */
export class Handover {
  private readonly topology: Topology;
  private readonly members: Stack;
  private readonly key: Int32Array;
  private components: ComponentBackup | undefined = undefined;

  constructor(
    private readonly valuation: Valuation,
    private readonly memory: Memory,
    private readonly memo: Memo,
    private readonly open: OpenNodes,
  ) {
    this.topology = valuation.topology;
    this.members = new Stack(memory);
    this.key = new Int32Array(open.keys.width);
  }

  /** Solves the waiting nodes from `start` up, which lead to no other open one. Returns whether all are now settled. */
  settleComponent(start: number): boolean {
    const { valuation, members, memo } = this;
    const { waiting, nodes } = this.open;
    members.size = 0;
    try {
      for (let at = start; at < waiting.size; at++) members.push(this.expand(waiting.at(at)));
      if (members.size === 1 && nodes.isCyclic[waiting.at(start)] === 0) valuation.backUp(members.at(0));
      else {
        this.components ??= new ComponentBackup(valuation, this.memory);
        this.components.backUp(members, 0);
      }
    } finally {
      if (members.size > 0) this.topology.release(members.at(0));
    }
    for (let at = 0; at < members.size; at++) {
      const node = members.at(at);
      if (!valuation.isSettled(node)) return false;
      memo.settle(nodes.slot[waiting.at(start + at)], valuation.value(node), valuation.choice(node));
    }
    return true;
  }

  /** Expands the walk's line of play, from its start. Returns the graph's nodes. */
  expandLine(): NodeId[] {
    return this.lineTo(this.open.top).map((open) => this.expand(open));
  }

  /** Gives an open node its moves in the graph. Outcomes that are settled by now are summed. */
  expand(open: number): NodeId {
    const { topology } = this;
    const { nodes, moves } = this.open;
    const node = this.nodeOf(open);
    topology.search.budget.clock.tickQuickly(1);
    topology.startSlot();
    for (let move = nodes.firstMove[open]; move < nodes.endMove[open]; move++)
      if (moves.id[move] >= 0) this.copyMove(move, node);
    topology.fillSlot(node, nodes.movers[open]);
    return node;
  }

  /** Tells the graph that an open node loses less than its `bound` allows. The audit throws, unless that is rounding. */
  refuteBound(open: number, loss: number): void {
    const { valuation } = this;
    const bound = this.open.nodes.bound[open];
    if (!valuation.stakes.exceeds(bound, loss) || this.topology.search.allowance === undefined) return;
    for (const onLine of this.lineTo(open)) this.nodeOf(onLine);
    valuation.listener?.crossed(this.nodeOf(open), bound, loss);
  }

  private copyMove(move: number, owner: NodeId): void {
    const { edges } = this.topology;
    const { moves, outcomes } = this.open;
    const { values } = this.memo.pages;
    const first = moves.firstOutcome[move];
    const end = moves.firstOutcome[move + 1];
    let share = moves.share[move];
    let sum = moves.sum[move];
    // The graph prefers a move that is sure to win at once, so it must see that outcome.
    if (first === end && moves.appeal[move] === share) {
      edges.addOutcome(ENDING_NODES.won, 1);
      share = sum = 0;
    }
    for (let outcome = first; outcome < end; outcome++) {
      const value = values[outcomes.slot[outcome]];
      const probability = outcomes.probability[outcome];
      if (Number.isNaN(value)) edges.addOutcome(this.targetOf(outcome, owner), probability);
      else {
        share += probability;
        sum += probability * value;
      }
    }
    edges.addSummedMove(moves.id[move], moves.loss[move], share, sum);
  }

  private lineTo(top: number): number[] {
    const line: number[] = [];
    for (let open = top; open >= 0; open = this.open.keys.parent(open)) line.push(open);
    return line.reverse();
  }

  private nodeOf(open: number): NodeId {
    const { keys, nodes } = this.open;
    if (nodes.graphNode[open] !== 0) return nodes.graphNode[open];
    const parent = keys.parent(open);
    // A node between two steps needs its parent, to say in which state its move began.
    const needsParent = this.topology.search.problem.codec.stageOf(keys.keys.data, open * keys.width) !== 0;
    const parentNode = parent >= 0 && (needsParent || nodes.graphNode[parent] !== 0) ? this.nodeOf(parent) : ROOT;
    nodes.graphNode[open] = this.add(nodes.slot[open], parentNode, nodes.bound[open]);
    return nodes.graphNode[open];
  }

  private targetOf(outcome: number, parent: NodeId): NodeId {
    const { slot, bound } = this.open.outcomes;
    const note = this.memo.pages.notes[slot[outcome]];
    if (note !== 0) return this.nodeOf(note - 1);
    return this.add(slot[outcome], parent, this.topology.hints.length > 0 ? bound[outcome] : -Infinity);
  }

  private add(slot: number, parent: NodeId, bound: number): NodeId {
    this.memo.pages.readKey(slot, this.key, 0);
    return this.topology.add(this.key, parent, bound > this.valuation.stakes.ideal ? bound : -Infinity);
  }
}

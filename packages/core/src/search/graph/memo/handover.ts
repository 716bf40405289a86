import type { NodeId } from '../../contract';
import { ENDING_NODES, ROOT } from '../state-registry';
import type { Topology } from '../topology';
import type { Valuation } from '../valuation';
import type { Memo } from './memo';
import type { OpenNodes } from './open-nodes';

/** Copies open nodes of a memoised walk into the graph, which can bracket their values. */
export class Handover {
  private readonly topology: Topology;
  private readonly key: Int32Array;

  constructor(
    private readonly valuation: Valuation,
    private readonly memo: Memo,
    private readonly open: OpenNodes,
  ) {
    this.topology = valuation.topology;
    this.key = new Int32Array(open.keys.width);
  }

  /** Expands the walk's line of play, or so much of its start. Returns the graph's nodes. */
  expandLine(most = Infinity): NodeId[] {
    const line: number[] = [];
    for (let open = this.open.top; open >= 0; open = this.open.keys.parent(open)) line.push(open);
    return line
      .reverse()
      .slice(0, most)
      .map((open) => this.expand(open));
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
    topology.fillSlot(node, nodes.mover[open]);
    return node;
  }

  /** Tells the graph that an open node loses less than its `bound` allows. The audit throws, unless that is rounding. */
  refuteBound(open: number, loss: number): void {
    const { valuation } = this;
    const bound = this.open.nodes.bound[open];
    if (!valuation.stakes.exceeds(bound, loss) || this.topology.search.allowance === undefined) return;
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

  /** It adds the node and its ancestors where they are new, so that an error can name the moves that lead there. */
  private nodeOf(open: number): NodeId {
    const { keys, nodes } = this.open;
    const missing: number[] = [];
    for (let at = open; at >= 0 && nodes.graphNode[at] === 0; at = keys.parent(at)) missing.push(at);
    for (const at of missing.reverse()) {
      const parent = keys.parent(at);
      nodes.graphNode[at] = this.add(nodes.slot[at], parent < 0 ? ROOT : nodes.graphNode[parent], nodes.bound[at]);
    }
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

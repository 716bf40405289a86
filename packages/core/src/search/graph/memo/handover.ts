import { Stack } from '@turnwise/numerics';
import type { NodeId } from '../../contract';
import type { Memory } from '../../stores/memory';
import { copyKey } from '../../stores/nodes';
import { ComponentBackup } from '../components/component-backup';
import { ROOT } from '../state-table';
import type { Topology } from '../topology';
import type { Valuation } from '../valuation';
import type { Memo } from './memo';
import {
  END_MOVE,
  FIELDS,
  FIRST_MOVE,
  IS_CYCLIC,
  MOVERS,
  NO_NODE,
  NODE,
  type OpenNodes,
  RULED_OUT,
  SLOT,
} from './open-nodes';

/** Copies open nodes of a {@link MemoWalk} into the graph, which knows about cycles, rounds and bounds that are apart. */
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

  /** Solves the open nodes of `waiting` from `start` up, which lead to no other. Returns whether all are now settled. */
  settleComponent(waiting: Stack, start: number): boolean {
    const { valuation, members, memo } = this;
    const fields = this.open.fields.data;
    members.size = 0;
    try {
      for (let at = start; at < waiting.size; at++) members.push(this.expand(waiting.at(at)));
      if (members.size === 1 && fields[FIELDS * waiting.at(start) + IS_CYCLIC] === 0) valuation.backUp(members.at(0));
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
      memo.settle(fields[FIELDS * waiting.at(start + at) + SLOT], valuation.value(node), valuation.choice(node));
    }
    return true;
  }

  /** Expands the line of play that ends in this open node, from its start. Returns the graph's nodes. */
  expandLine(top: number): NodeId[] {
    return this.lineTo(top).map((open) => this.expand(open));
  }

  /** Gives an open node its moves in the graph. Outcomes that are settled by now are summed. */
  expand(open: number): NodeId {
    const { topology } = this;
    const { edges } = this.open;
    const fields = this.open.fields.data;
    const values = this.memo.pages.values.data;
    const node = this.nodeOf(open);
    topology.search.budget.clock.tickQuickly(1);
    topology.startSlot();
    for (let move = fields[FIELDS * open + FIRST_MOVE]; move < fields[FIELDS * open + END_MOVE]; move++) {
      if (edges.ids.data[move] === RULED_OUT) continue;
      let share = edges.summedShare(move);
      let sum = edges.sum(move);
      for (let outcome = edges.firstOutcomes.data[move]; outcome < edges.firstOutcomes.data[move + 1]; outcome++) {
        const slot = edges.targets.data[outcome];
        const probability = edges.probability(outcome);
        // The endings have the same numbers in both.
        if (slot < ROOT) topology.edges.addOutcome(slot, probability);
        else if (Number.isNaN(values[slot])) topology.edges.addOutcome(this.targetOf(outcome, node), probability);
        else {
          share += probability;
          sum += probability * values[slot];
        }
      }
      topology.edges.addSummedMove(edges.ids.data[move], edges.losses.data[move], share, sum);
    }
    topology.fillSlot(node, fields[FIELDS * open + MOVERS]);
    return node;
  }

  /** Tells the graph that an open node loses less than its `bound` allows. The audit throws, unless that is rounding. */
  refuteBound(open: number, loss: number): void {
    const { valuation } = this;
    const bound = this.open.bounds.data[open];
    if (!valuation.stakes.exceeds(bound, loss) || this.topology.search.allowance === undefined) return;
    for (const onLine of this.lineTo(open)) this.nodeOf(onLine);
    valuation.listener?.crossed(this.nodeOf(open), bound, loss);
  }

  private lineTo(top: number): number[] {
    const line: number[] = [];
    for (let open = top; open >= 0; open = this.open.keys.parent(open)) line.push(open);
    return line.reverse();
  }

  private nodeOf(open: number): NodeId {
    const { keys, bounds } = this.open;
    const fields = this.open.fields.data;
    if (fields[FIELDS * open + NODE] !== NO_NODE) return fields[FIELDS * open + NODE];
    const parent = keys.parent(open);
    // A node between two steps needs its parent, to say in which state its move began.
    const needsParent = this.topology.search.problem.codec.stageOf(keys.keys.data, open * keys.width) !== 0;
    const hasParent = parent >= 0 && (needsParent || fields[FIELDS * parent + NODE] !== NO_NODE);
    const parentNode = hasParent ? this.nodeOf(parent) : ROOT;
    copyKey(keys.keys.data, open, this.key, 0, keys.width);
    fields[FIELDS * open + NODE] = this.add(parentNode, bounds.data[open]);
    return fields[FIELDS * open + NODE];
  }

  private targetOf(outcome: number, parent: NodeId): NodeId {
    const { pages } = this.memo;
    const { targets, bounds } = this.open.edges;
    const slot = targets.data[outcome];
    if (pages.notes.data[slot] !== 0) return this.nodeOf(pages.notes.data[slot] - 1);
    pages.readKey(slot, this.key, 0);
    return this.add(parent, this.topology.hints.length > 0 ? bounds.data[outcome] : -Infinity);
  }

  private add(parent: NodeId, bound: number): NodeId {
    return this.topology.add(this.key, parent, bound > this.valuation.stakes.ideal ? bound : -Infinity);
  }
}

import { Stack } from '@turnwise/numerics';
import type { Guide, NodeId } from '../contract';
import type { Column, Memory } from '../stores/memory';
import { ROOT } from './state-table';
import type { Topology } from './topology';
import type { Valuation } from './valuation';

/** In place of a node's next move, once it has been backed up. */
const DONE = -1;
/** One more line for every so many nodes, so that a small game is walked in plain order. */
const NODES_PER_LINE = 256;
/** A batch has only one node while more nodes than this, plus a sixteenth of the graph, are expanded. */
const MOST_EXPANDED = 2 ** 15;
const REPORTED_DEPTH = 4;

/**
 * A depth-first walk along many lines of play at once. In a large graph nearly every lookup misses the processor's
 * cache, and those of a batch overlap. Each node still tries one move at a time, so no cut-off is lost.
 *
 * A node that leads to another expanded one may be on a cycle. It is left to `walkFrom`, which knows about those.
 */
export class BatchedWalk {
  private readonly topology: Topology;
  /** Nodes that an open batch needs the values of. */
  private readonly waiting: Stack;
  /** For each open batch: its first slot of the topology, and how many nodes were waiting before its own. */
  private readonly firstSlots: Stack;
  private readonly waitingBefore: Stack;
  /** By slot. */
  private readonly nextMoves: Column<Int32Array>;

  constructor(
    private readonly valuation: Valuation,
    memory: Memory,
    private readonly walkFrom: (node: NodeId) => void,
  ) {
    this.topology = valuation.topology;
    this.waiting = new Stack(memory);
    this.firstSlots = new Stack(memory);
    this.waitingBefore = new Stack(memory);
    this.nextMoves = memory.ints();
  }

  /** Ends early if the guide turns a node down, or if a cycle stays unsettled. `start` must not be expanded. */
  from(start: NodeId, guide: Guide): void {
    const { waiting, firstSlots, waitingBefore, valuation } = this;
    waiting.size = firstSlots.size = waitingBefore.size = 0;
    waiting.push(start);
    let goesOn = this.enterBatch(0, guide);
    while (goesOn && firstSlots.size > 0 && !valuation.isSettled(start)) {
      const floor = waitingBefore.at(waitingBefore.size - 1);
      if (waiting.size === floor) this.advance(firstSlots.at(firstSlots.size - 1), guide);
      goesOn = waiting.size > floor ? this.enterBatch(floor, guide) : this.leaveBatch();
    }
  }

  private enterBatch(floor: number, guide: Guide): boolean {
    const { topology, valuation, waiting } = this;
    const firstSlot = topology.slots;
    const hasRoom = topology.search.observer === undefined && firstSlot < MOST_EXPANDED + (topology.size >> 4);
    const lines = hasRoom ? 1 + Math.floor(topology.size / NODES_PER_LINE) : 1;
    if (waiting.at(waiting.size - 1) === ROOT) topology.expand(waiting.pop());
    else topology.expandAll(waiting, floor, lines, valuation);
    if (topology.slots === firstSlot) return true;
    if (!guide.enters(topology.nodeIn(firstSlot), this.firstSlots.size)) return false;
    this.firstSlots.push(firstSlot);
    this.waitingBefore.push(waiting.size);
    const { slots } = topology;
    const nextMoves = this.nextMoves.reserve(slots);
    for (let slot = firstSlot; slot < slots; slot++) nextMoves[slot] = topology.firstMoveIn(slot);
    if (valuation.mayCutOff === false || !valuation.mayBeIdeal(firstSlot, slots)) return true;
    for (let slot = firstSlot; slot < slots; slot++) {
      if (valuation.mayBeIdeal(slot, slot + 1)) valuation.backUp(topology.nodeIn(slot));
    }
    return true;
  }

  /** Takes each node of the top batch as far as it can go without waiting. */
  private advance(firstSlot: number, guide: Guide): void {
    const { topology } = this;
    const nextMoves = this.nextMoves.data;
    for (let slot = firstSlot; slot < topology.slots; slot++) {
      if (nextMoves[slot] !== DONE) nextMoves[slot] = this.tryMoves(topology.nodeIn(slot), slot, guide.follows);
    }
    topology.search.budget.clock.tickQuickly(topology.slots - firstSlot);
  }

  private tryMoves(node: NodeId, slot: number, follows: Guide['follows']): number {
    const { topology, valuation, waiting } = this;
    const from = this.nextMoves.data[slot];
    const end = topology.firstMoveIn(slot + 1);
    if (from < end && from > topology.firstMoveIn(slot) && this.isWorthBackingUp(node, from - 1))
      valuation.backUpMove(node, from - 1);
    if (valuation.isSettled(node)) return DONE;
    const before = waiting.size;
    for (let move = from; move < end; move++) {
      if (follows !== undefined && !follows(node, move)) continue;
      valuation.pushOpenTargets(move, waiting);
      if (valuation.mayCutOff === true && waiting.size > before) return move + 1;
    }
    if (waiting.size > before) return end;
    // One winning move of the opponent's would settle the node, and hide a loop that gains.
    if (valuation.mayCutOff === true || !valuation.maximises(node) || this.leadsOnlyToSettled(node))
      valuation.backUp(node);
    return DONE;
  }

  /** Whether one move may settle its node. Near the root it always counts, for reports of progress. */
  private isWorthBackingUp(node: NodeId, move: number): boolean {
    const { topology, valuation } = this;
    if (topology.hints.length > 0 || this.firstSlots.size <= REPORTED_DEPTH) return true;
    return valuation.value(topology.target(topology.firstOutcome(move))) === valuation.idealAt(node);
  }

  private leadsOnlyToSettled(node: NodeId): boolean {
    const { topology, valuation } = this;
    const end = topology.firstOutcome(topology.endMove(node));
    for (let outcome = topology.firstOutcome(topology.firstMove(node)); outcome < end; outcome++) {
      if (!valuation.isSettled(topology.target(outcome))) return false;
    }
    return true;
  }

  private leaveBatch(): boolean {
    const { topology, valuation } = this;
    const firstSlot = this.firstSlots.pop();
    this.waitingBefore.pop();
    for (let slot = topology.slots - 1; slot >= firstSlot; slot--) {
      const node = topology.nodeIn(slot);
      if (valuation.isSettled(node)) continue;
      topology.holding(() => this.walkFrom(node));
      if (!valuation.isSettled(node)) return false;
    }
    topology.release(topology.nodeIn(firstSlot));
    return true;
  }
}

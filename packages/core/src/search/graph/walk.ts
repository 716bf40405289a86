import { Stack } from '@turnwise/numerics';
import type { Guide, NodeId } from '../contract';
import type { Column, Memory } from '../stores/memory';
import { ComponentBackup } from './components/component-backup';
import { ROOT } from './state-registry';
import type { Valuation } from './valuation';

/** The entries of a paused node. */
const NODE = 0;
const MOVE = 1;
const OUTCOME = 2;
const LOW_LINK = 3;
const COMPONENT_START = 4;
const LEADS_TO_ITSELF = 5;
const FRAME = 6;

const UNVISITED = 0;
const FINISHED = 2 ** 31 - 1;

/**
 * Tarjan's algorithm (1972), without recursion. A depth-first walk finds the strongly connected components, and backs
 * up each one after every component that it leads to.
 */
export class Walk {
  /** Whether any component has had a cycle. */
  sawCycle = false;
  private readonly frames: Column<Int32Array>;
  /** By slot of the topology: the node that was visited there, the walk in which it was, and its visit number. */
  private readonly marks: Column<Int32Array>;
  /** Nodes that the walk has left, but whose component is not complete. */
  private readonly waiting: Stack;
  /**
   * By node, the walk that last finished it. A cycle through rounds may stay unsettled, and so may all above it. Their
   * marks are freed with their moves, and without this each way into them would be walked anew.
   */
  private readonly finishedIn: Column<Int32Array>;
  private finishedNodes = 0;
  private components: ComponentBackup | undefined = undefined;
  private markedSlots = 0;
  private walks = 0;
  private visits = 0;
  private depth = 0;

  /** A walk that `cutsOff` leaves a node as soon as it is settled. Any other gives a value to all that it can reach. */
  constructor(
    private readonly valuation: Valuation,
    private readonly memory: Memory,
    private readonly cutsOff: boolean,
  ) {
    this.frames = memory.ints();
    this.marks = memory.ints();
    this.waiting = new Stack(memory);
    this.finishedIn = memory.ints();
  }

  /** It breaks off once the graph has more than `mostNodes`. */
  from(start: NodeId, guide: Guide, mostNodes = Infinity): void {
    const { valuation } = this;
    const { clock } = valuation.topology.search.budget;
    this.walks++;
    this.visits = this.depth = this.waiting.size = 0;
    if (!valuation.isSettled(start)) this.enter(start, guide);
    while (this.depth > 0 && valuation.topology.size <= mostNodes) {
      const next = this.nextTarget(guide);
      if (next < 0) this.leave(guide);
      else this.enter(next, guide);
      clock.tickQuickly(1);
    }
  }

  private enter(node: NodeId, guide: Guide): void {
    const { valuation } = this;
    const { topology } = valuation;
    // A node that was already expanded has had its first backup, and will have another when the walk leaves it.
    const isNew = !topology.isExpanded(node);
    const goesOn = guide.enters(node, this.depth);
    if (!topology.isExpanded(node)) return;
    valuation.catchUp();
    if (!goesOn || (isNew && this.cutsOff && valuation.isWorthBackingUp(node))) valuation.backUp(node);
    if (!goesOn || valuation.isSettled(node)) {
      this.finish(node, guide);
      return;
    }
    this.mark(node, ++this.visits);
    const frame = FRAME * this.depth++;
    const frames = this.frames.reserve(frame + FRAME);
    frames[frame + NODE] = node;
    frames[frame + MOVE] = topology.firstMove(node);
    frames[frame + OUTCOME] = topology.firstOutcome(topology.firstMove(node));
    frames[frame + LOW_LINK] = this.visits;
    frames[frame + COMPONENT_START] = this.waiting.size;
    frames[frame + LEADS_TO_ITSELF] = 0;
  }

  /** The next unvisited node that the top one leads to, or -1. */
  private nextTarget(guide: Guide): NodeId {
    const { valuation } = this;
    const { topology } = valuation;
    const frames = this.frames.data;
    const frame = FRAME * (this.depth - 1);
    const node = frames[frame + NODE];
    let outcome = frames[frame + OUTCOME];
    for (let move = frames[frame + MOVE], endMove = topology.endMove(node); move < endMove; move++) {
      const end = topology.firstOutcome(move + 1);
      const isResumed = outcome > topology.firstOutcome(move);
      if (!isResumed && !(valuation.keeps(node, move) && (guide.follows?.(node, move) ?? true))) outcome = end;
      for (; outcome < end; outcome++) {
        const target = topology.target(outcome);
        if (valuation.isSettled(target)) continue;
        const visit = this.visitOf(target);
        if (visit === UNVISITED) {
          frames[frame + MOVE] = move;
          frames[frame + OUTCOME] = outcome + 1;
          return target;
        }
        if (visit < frames[frame + LOW_LINK]) frames[frame + LOW_LINK] = visit;
        if (target === node) frames[frame + LEADS_TO_ITSELF] = 1;
      }
      if (!this.cutsOff || !isResumed || move + 1 === endMove) continue;
      valuation.backUpMove(node, move);
      if (valuation.isSettled(node)) break;
    }
    return -1;
  }

  private leave(guide: Guide): void {
    const { valuation, waiting } = this;
    const frames = this.frames.data;
    const frame = FRAME * --this.depth;
    const node = frames[frame + NODE];
    const lowLink = frames[frame + LOW_LINK];
    const componentStart = frames[frame + COMPONENT_START];
    if (lowLink < this.visitOf(node)) {
      waiting.push(node);
      if (this.cutsOff) valuation.backUp(node);
      frames[frame - FRAME + LOW_LINK] = Math.min(frames[frame - FRAME + LOW_LINK], lowLink);
      return;
    }
    if (waiting.size > componentStart || frames[frame + LEADS_TO_ITSELF]) {
      waiting.push(node);
      this.finishComponent(componentStart);
    } else valuation.backUp(node);
    this.finish(node, guide);
  }

  private finish(node: NodeId, guide: Guide): void {
    if (!this.valuation.isSettled(node)) this.markFinished(node);
    guide.leaves?.(node);
  }

  private markFinished(node: NodeId): void {
    this.mark(node, FINISHED);
    if (!this.valuation.topology.hasRounds || this.valuation.isSettled(node)) return;
    const finishedIn = this.finishedIn.reserve(node + 1);
    while (this.finishedNodes <= node) finishedIn[this.finishedNodes++] = 0;
    finishedIn[node] = this.walks;
  }

  private finishComponent(start: number): void {
    const { waiting } = this;
    this.sawCycle = true;
    // Many games have no cycle, so the solvers are made on first use.
    this.components ??= new ComponentBackup(this.valuation, this.memory);
    this.components.backUp(waiting, start);
    for (let at = start; at < waiting.size; at++) this.markFinished(waiting.at(at));
    waiting.size = start;
  }

  private mark(node: NodeId, visit: number): void {
    const slot = this.valuation.topology.slotOf(node);
    const marks = this.marks.reserve(3 * slot + 3);
    while (this.markedSlots <= slot) marks[3 * this.markedSlots++] = -1;
    marks[3 * slot] = node;
    marks[3 * slot + 1] = this.walks;
    marks[3 * slot + 2] = visit;
  }

  private visitOf(node: NodeId): number {
    const slot = this.valuation.topology.slotOf(node);
    const marks = this.marks.data;
    const isMarked = slot < this.markedSlots && marks[3 * slot] === node && marks[3 * slot + 1] === this.walks;
    if (isMarked) return marks[3 * slot + 2];
    return node < this.finishedNodes && this.finishedIn.data[node] === this.walks ? FINISHED : UNVISITED;
  }
}

/** Gives its exact value to every node that play can reach from `starts`. Returns whether it met a cycle. */
export function valueAll(valuation: Valuation, memory: Memory, starts: Iterable<NodeId> = [ROOT]): boolean {
  const { topology } = valuation;
  const walk = new Walk(valuation, memory, false);
  const guide: Guide = {
    enters(node) {
      topology.expand(node);
      return true;
    },
    leaves: (node) => topology.release(node),
  };
  for (const start of starts) walk.from(start, guide);
  memory.release();
  return walk.sawCycle;
}

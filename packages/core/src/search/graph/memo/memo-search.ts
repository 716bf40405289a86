import type { Guide, NodeId } from '../../contract';
import { SearchStopped } from '../../stopped';
import type { Memory } from '../../stores/memory';
import { type KeySample, SAMPLES } from '../../stores/page-layout';
import { NO_CHOICE } from '../brackets';
import { FIRST_STATE, ROOT } from '../state-registry';
import type { Topology } from '../topology';
import type { Valuation } from '../valuation';
import { Handover } from './handover';
import { Memo } from './memo';
import { type MemoWalk, memoWalk } from './memo-walk';
import { OpenComponent } from './open-component';
import { OpenNodes } from './open-nodes';

/** A checkpoint copies no more of the line of play. */
const SHOWN_DEPTH = 4096;
/** The most steps between two looks at the memo's size. */
const STRIDE = 1024;
/** What it takes to hand one node of the line over after a stop, in the units of `SearchBudget.unproven`. */
const CLOSING_STEPS = 512;

/**
 * Solves a graph's root by a {@link MemoWalk}, and keeps the graph in step with it. Each time that the memo doubles, and at a
 * limit, the graph gets the walk's line of play, so that the root has a bracket.
 */
export class MemoSearch {
  private readonly topology: Topology;
  private readonly memo: Memo;
  private readonly component: OpenComponent;
  private readonly handover: Handover;
  private readonly open: OpenNodes;
  /** It is made again whenever an array that it reads has been replaced. */
  private walk: MemoWalk | undefined = undefined;
  /** The size of the memo at which the graph is next brought up to date. */
  private nextCheckpoint: number;

  /** Whether it can solve the game of this graph. Rounds keep their mixes by node, and an observer is told of every node. */
  static suits({ search, hints }: Topology): boolean {
    const { chance, simultaneous } = search.problem.rules;
    return chance && !simultaneous && search.observer === undefined && !hints.includes('guarantee');
  }

  /** What it takes of `memory` is of no use after a limit, which may have come as its arrays were growing. */
  constructor(
    private readonly valuation: Valuation,
    memory: Memory,
  ) {
    const { topology } = valuation;
    this.topology = topology;
    const isFirst = valuation.memo === undefined;
    valuation.memo ??= new Memo(topology.search, this.sample());
    this.memo = valuation.memo;
    this.open = new OpenNodes(memory, topology.states.width);
    this.handover = new Handover(valuation, this.memo, this.open);
    this.component = new OpenComponent(valuation, memory, this.memo, this.open);
    this.nextCheckpoint = 2 * Math.max(topology.states.size, this.memo.size);
    if (!isFirst) return;
    for (const node of topology.nodes()) this.remember(node);
    topology.expander.speedUp(topology.states);
  }

  /** Ends early if the guide turns a node down. */
  from(root: NodeId, guide: Guide): void {
    const { topology, valuation } = this;
    try {
      if (root !== ROOT) {
        this.settle(root, guide);
        return;
      }
      topology.expand(ROOT);
      const move = topology.firstMove(ROOT);
      for (let outcome = topology.firstOutcome(move); outcome < topology.firstOutcome(move + 1); outcome++)
        if (!this.settle(topology.target(outcome), guide)) return;
      valuation.backUp(ROOT);
    } catch (error) {
      if (error instanceof SearchStopped) topology.search.budget.attempt(() => this.handOverAt(error));
      throw error;
    } finally {
      this.abandon();
    }
  }

  private settle(node: NodeId, guide: Guide): boolean {
    const { memo, open, valuation, component, handover } = this;
    if (!valuation.isSettled(node)) this.forgetIfOnlyHinted(node);
    while (open.top >= 0 || !this.recall(node)) {
      const slot = this.slotOf(node);
      const walk = this.walk ?? memoWalk({ valuation, memo, open, component, handover });
      this.walk = walk;
      const isCurrent = this.topology.expander.inOneGo(() =>
        open.top < 0 ? walk.enter(slot, valuation.lower(node)) : walk.run(Math.min(STRIDE, this.nextCheckpoint)),
      );
      this.topology.search.budget.unproven = CLOSING_STEPS * open.depth;
      if (!isCurrent) this.walk = undefined;
      if (open.top >= 0 && memo.size >= this.nextCheckpoint && !this.checkpoint(guide)) return false;
      const layout = memo.betterLayout();
      if (!layout) continue;
      this.abandon();
      this.walk = undefined;
      memo.layOut(layout);
    }
    return true;
  }

  /** A policy reopens a node whose value came from a hint, because it wants a move that earns that. */
  private forgetIfOnlyHinted(node: NodeId): void {
    const slot = this.slotOf(node);
    if (this.memo.pages.notes[slot] === NO_CHOICE) this.memo.forget(slot);
  }

  /** Forgets the open nodes. */
  private abandon(): void {
    const { open, memo } = this;
    for (const slot of open.nodes.slot.subarray(0, open.keys.size))
      if (Number.isNaN(memo.pages.values[slot])) memo.forget(slot);
    open.keys.size = open.moveCount = open.waiting.size = open.depth = 0;
    open.top = -1;
  }

  private slotOf(node: NodeId): number {
    const { keys, width } = this.topology.states;
    const { pages } = this.memo;
    const { lookUp } = pages;
    const slot = pages.slotOf(keys.data, (node - FIRST_STATE) * width);
    if (pages.lookUp !== lookUp) this.walk = undefined;
    return slot;
  }

  /** Shows the guide the line of play, and takes over whatever the graph then settles. Returns whether to go on. */
  private checkpoint(guide: Guide): boolean {
    const { topology, open } = this;
    this.nextCheckpoint = 2 * this.memo.size;
    const unsettled = this.recallAll();
    const { size } = topology;
    const line = this.handover.expandLine(SHOWN_DEPTH);
    const goesOn = guide.enters(line[line.length - 1], open.depth);
    this.valuation.backUpAndRelease(line[0]);
    for (const node of unsettled) this.remember(node);
    for (let node = size; node < topology.size; node++) this.remember(node);
    return goesOn;
  }

  /** Only the limit on states leaves the time and the memory for the cycles that are still open. */
  private handOverAt({ reason }: SearchStopped): void {
    const { handover } = this;
    const { top, waiting } = this.open;
    this.recallAll();
    handover.expandLine();
    for (let at = waiting.size - 1; at >= 0 && reason === 'states'; at--)
      if (waiting.at(at) !== top) handover.expand(waiting.at(at));
  }

  /** Gives a node of the graph its value from the memo, and returns whether it is settled. */
  private recall(node: NodeId): boolean {
    const { valuation } = this;
    const { states } = this.topology;
    if (valuation.isSettled(node)) return true;
    const known = this.memo.recall(states.keys.data, (node - FIRST_STATE) * states.width);
    if (known) valuation.settle(node, known);
    return known !== undefined;
  }

  /** Returns the nodes that are still not settled. */
  private recallAll(): NodeId[] {
    const unsettled: NodeId[] = [];
    for (let node = FIRST_STATE; node < this.topology.size; node++) if (!this.recall(node)) unsettled.push(node);
    return unsettled;
  }

  /** The other way round. If the walk has the state open, it starts again. */
  private remember(node: NodeId): void {
    const { valuation, memo } = this;
    if (node === ROOT || !valuation.isSettled(node)) return;
    const slot = this.slotOf(node);
    if (!Number.isNaN(memo.pages.values[slot])) return;
    if (memo.pages.notes[slot] !== 0) this.abandon();
    memo.checkLimit();
    memo.count();
    memo.settle(slot, valuation.value(node), valuation.choice(node));
  }

  private sample(): KeySample {
    const { topology } = this;
    const { keys, size, width } = topology.states;
    const keyAt = (share: number): Int32Array => {
      const start = Math.floor(share * size) * width;
      return keys.data.slice(start, start + width);
    };
    return {
      count: size,
      keys: Array.from({ length: SAMPLES }, (_, at) => keyAt((at + 0.5) / SAMPLES)),
      has: (key) => topology.nodeOf(key) >= 0,
    };
  }
}

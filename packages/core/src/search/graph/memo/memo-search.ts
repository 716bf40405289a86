import type { Guide, NodeId } from '../../contract';
import { SearchStopped } from '../../stopped';
import type { Memory } from '../../stores/memory';
import type { KeySample } from '../../stores/page-layout';
import { FIRST_STATE, ROOT } from '../state-table';
import type { Topology } from '../topology';
import type { Valuation } from '../valuation';
import { Handover } from './handover';
import { Memo } from './memo';
import { MemoWalk } from './memo-walk';
import { OpenNodes } from './open-nodes';

const SAMPLES = 32;
/** The most steps between two looks at the memo's size. */
const STRIDE = 1024;
/** What it takes to hand one node of the line over after a stop, in the units of `SearchBudget.unproven`. */
const CLOSING_STEPS = 512;

/**
 * Solves a graph's root by a {@link MemoWalk}, and keeps the graph in step with it. Each time that the memo doubles, and at a
 * limit, the graph gets the walk's line of play, so that the root has a bracket.
 */
export class MemoSearch {
  /** Whether it has left the game to the plain walk, at a cycle of rounds that stays unsettled. */
  hasGivenUp = false;
  private readonly topology: Topology;
  private readonly memo: Memo;
  private readonly handover: Handover;
  private readonly walk: MemoWalk;
  /** The size of the memo at which the graph is next brought up to date. */
  private nextCheckpoint: number;

  /** Whether it can solve the game of this graph. An observer is told of every node, so it needs them all in the graph. */
  static suits({ search, hints }: Topology): boolean {
    return search.problem.rules.chance && search.observer === undefined && !hints.includes('guarantee');
  }

  constructor(
    private readonly valuation: Valuation,
    memory: Memory,
  ) {
    const { topology } = valuation;
    this.topology = topology;
    const isFirst = valuation.memo === undefined;
    valuation.memo ??= new Memo(topology.search, this.sample());
    this.memo = valuation.memo;
    const open = new OpenNodes(topology, memory);
    this.handover = new Handover(valuation, memory, this.memo, open);
    this.walk = new MemoWalk(valuation, memory, this.memo, open, this.handover);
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
      this.walk.abandon();
    }
  }

  private settle(node: NodeId, guide: Guide): boolean {
    const { memo, walk, valuation } = this;
    const { states, search } = this.topology;
    while (walk.top >= 0 || !this.recall(node)) {
      if (walk.top < 0)
        walk.enter(memo.pages.slotOf(states.keys.data, (node - FIRST_STATE) * states.width), valuation.lower(node));
      this.hasGivenUp = !walk.run(Math.min(STRIDE, this.nextCheckpoint));
      search.budget.unproven = CLOSING_STEPS * walk.depth;
      if (this.hasGivenUp) {
        this.recallAll();
        return false;
      }
      if (walk.top >= 0 && memo.size >= this.nextCheckpoint && !this.checkpoint(guide)) return false;
      const layout = memo.betterLayout();
      if (!layout) continue;
      walk.abandon();
      memo.layOut(layout);
    }
    return true;
  }

  /** Shows the guide the line of play, and takes over whatever the graph then settles. Returns whether to go on. */
  private checkpoint(guide: Guide): boolean {
    const { topology, valuation, walk } = this;
    this.nextCheckpoint = 2 * this.memo.size;
    const unsettled = this.recallAll();
    const { size } = topology;
    const line = this.handover.expandLine(walk.top);
    const goesOn = guide.enters(line[line.length - 1], walk.depth);
    // One winning move of the opponent's would settle its node, and hide a loop that gains.
    for (const node of line.toReversed()) if (valuation.mayCutOff || !valuation.maximises(node)) valuation.backUp(node);
    topology.release(line[0]);
    for (const node of unsettled) this.remember(node);
    for (let node = size; node < topology.size; node++) this.remember(node);
    return goesOn;
  }

  /** Only the limit on states leaves the time and the memory for the cycles that are still open. */
  private handOverAt({ reason }: SearchStopped): void {
    const { walk, handover, topology } = this;
    this.recallAll();
    if (walk.top < 0) return;
    handover.expandLine(walk.top);
    for (let at = walk.waiting.size - 1; at >= 0 && reason === 'states'; at--)
      if (walk.waiting.at(at) !== walk.top) handover.expand(walk.waiting.at(at));
    topology.search.budget.unproven = 0;
  }

  /** Gives a node of the graph its value from the memo, and returns whether it is settled. */
  private recall(node: NodeId): boolean {
    const { valuation } = this;
    const { states } = this.topology;
    if (valuation.isSettled(node)) return true;
    const known = this.memo.recall(states.keys.data, (node - FIRST_STATE) * states.width);
    if (known) valuation.settle(node, known.loss, known.choice);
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
    const { states } = this.topology;
    if (node === ROOT || !valuation.isSettled(node)) return;
    const slot = memo.pages.slotOf(states.keys.data, (node - FIRST_STATE) * states.width);
    if (!Number.isNaN(memo.pages.values.data[slot])) return;
    if (memo.pages.notes.data[slot] !== 0) this.walk.abandon();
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

import { Stack } from '@turnwise/numerics';
import { BOTH, OPPONENT, PLAYER, type Rows } from '../../../compile/successor-generator';
import { RuleError } from '../../../spec/errors';
import type { Stakes } from '../../../spec/stakes';
import type { Expander } from '../../expander';
import type { Column, Memory } from '../../stores/memory';
import { NO_CHOICE } from '../brackets';
import { STUCK_OPPONENT } from '../topology';
import type { Valuation } from '../valuation';
import type { Handover } from './handover';
import type { Memo } from './memo';
import {
  BEST_MOVE,
  END_MOVE,
  FIELDS,
  FIRST_MOVE,
  IS_CYCLIC,
  LOW_LINK,
  MOVE,
  MOVERS,
  type OpenNodes,
  OUTCOME,
  RULED_OUT,
  SLOT,
  WAITING_BEFORE,
} from './open-nodes';

/**
 * Memoised expectimax for a large game with dice, on a stack of its own. It values each outcome as that is generated, and
 * keeps only those that are not yet settled. Tarjan's algorithm (1972) finds the cycles, which go to the graph's solvers,
 * as do rounds.
 */
export class MemoWalk {
  /** The open node whose moves are being tried, or -1. */
  top = -1;
  depth = 0;
  /** Open nodes that the walk has left, but whose strongly connected component is not complete. */
  readonly waiting: Stack;
  private readonly expander: Expander;
  private readonly stakes: Stakes;
  private readonly mayCutOff: boolean;
  private readonly hasBound: boolean;
  /** Where the rows in hand lead. */
  private readonly rowSlots: Column<Int32Array>;
  private readonly noKey: Int32Array;

  constructor(
    { topology, stakes, mayCutOff }: Valuation,
    memory: Memory,
    private readonly memo: Memo,
    private readonly open: OpenNodes,
    private readonly handover: Handover,
  ) {
    this.expander = topology.expander;
    this.stakes = stakes;
    this.mayCutOff = mayCutOff;
    this.hasBound = topology.hints.includes('bound');
    this.waiting = new Stack(memory);
    this.rowSlots = memory.ints();
    this.noKey = new Int32Array(open.keys.width);
  }

  /** Goes on for at most so many steps. Returns false at a cycle of rounds that stays unsettled. */
  run(steps: number): boolean {
    for (let step = 0; step < steps && this.top >= 0; step++) {
      const outcome = this.nextOutcome();
      if (outcome >= 0) {
        const { targets, bounds } = this.open.edges;
        this.enter(targets.data[outcome], this.hasBound === true ? bounds.data[outcome] : -Infinity);
      } else if (!this.leave()) return false;
    }
    return true;
  }

  /** Opens a state that has not been met. `bound` is the least that it can lose. */
  enter(slot: number, bound: number): void {
    const { memo, open, stakes } = this;
    memo.count();
    if (bound >= stakes.worst) {
      memo.settle(slot, stakes.worst, NO_CHOICE);
      return;
    }
    const { edges } = open;
    const node = open.push(memo.pages, slot, this.top, Math.max(bound, stakes.ideal));
    const firstMove = edges.moves;
    const movers = this.expand(node);
    const fields = open.fields.data;
    const at = FIELDS * node;
    fields[at + MOVERS] = movers;
    fields[at + FIRST_MOVE] = fields[at + MOVE] = firstMove;
    fields[at + END_MOVE] = edges.moves;
    fields[at + OUTCOME] = edges.firstOutcomes.data[firstMove];
    fields[at + LOW_LINK] = node;
    fields[at + WAITING_BEFORE] = this.waiting.size;
    fields[at + IS_CYCLIC] = 0;
    fields[at + BEST_MOVE] = -1;
    open.bests.data[node] = edges.best[0];
    this.top = node;
    this.depth++;
  }

  /** Forgets the open nodes. */
  abandon(): void {
    const { open, memo } = this;
    const { values, notes } = memo.pages;
    for (let node = 0; node < open.keys.size; node++) {
      const slot = open.fields.data[FIELDS * node + SLOT];
      if (!Number.isNaN(values.data[slot])) continue;
      notes.data[slot] = 0;
      memo.size--;
    }
    open.keys.size = this.waiting.size = this.depth = 0;
    open.edges.truncate(0);
    this.top = -1;
  }

  /** Adds a node's moves, from the rows of the batch and those that the transition cache lends. Returns its movers. */
  private expand(node: number): number {
    const { expander, noKey } = this;
    const { keys, edges } = this.open;
    const { transitions } = expander;
    const loan = expander.borrow(keys, node);
    const firstMove = edges.moves;
    const mover = transitions.movers[0] & 3;
    edges.startNode(signOf(mover));
    let row = 0;
    for (let run = 0; loan !== undefined && run < loan.length; run += 3) {
      const { rows, runs } = loan;
      if (row < runs[run]) this.addRows(transitions, row, runs[run], noKey, 0);
      row = runs[run];
      this.addRows(rows, runs[run + 1], runs[run + 2], keys.keys.data, Math.imul(node, keys.width));
    }
    if (row < transitions.count) this.addRows(transitions, row, transitions.count, noKey, 0);
    if (mover === OPPONENT && edges.moves === firstMove)
      throw expander.place(new RuleError(STUCK_OPPONENT, undefined), keys, node);
    return transitions.movers[0];
  }

  private addRows(rows: Rows, first: number, end: number, base: Int32Array, start: number): void {
    const { pages } = this.memo;
    const slots = this.rowSlots.reserve(end - first);
    pages.findRows(rows, first, end, base, start, slots);
    this.open.edges.addRows(rows, first, end, slots, pages.values.data);
  }

  /** The top node's next outcome that leads to a new state, or -1. It values each move once it has passed them all. */
  private nextOutcome(): number {
    const { open, top: node } = this;
    const { edges } = open;
    const fields = open.fields.data;
    const values = this.memo.pages.values.data;
    const notes = this.memo.pages.notes.data;
    const targets = edges.targets.data;
    const firstOutcomes = edges.firstOutcomes.data;
    const at = FIELDS * node;
    let outcome = fields[at + OUTCOME];
    for (let move = fields[at + MOVE], endMove = fields[at + END_MOVE]; move < endMove; move++) {
      const end = firstOutcomes[move + 1];
      if (outcome < end && outcome === firstOutcomes[move] && !this.follows(node, move)) outcome = end;
      for (; outcome < end; outcome++) {
        const slot = targets[outcome];
        if (!Number.isNaN(values[slot])) continue;
        if (notes[slot] === 0) {
          fields[at + MOVE] = move;
          fields[at + OUTCOME] = outcome + 1;
          return outcome;
        }
        fields[at + IS_CYCLIC] = 1;
        if (notes[slot] <= fields[at + LOW_LINK]) fields[at + LOW_LINK] = notes[slot] - 1;
      }
      this.consider(node, move, values);
    }
    return -1;
  }

  private follows(node: number, move: number): boolean {
    if (this.isCutOff(node)) return false;
    const { open, stakes } = this;
    if (this.hasBound === false || (open.fields.data[FIELDS * node + MOVERS] & 3) !== PLAYER) return true;
    const least = open.edges.lowerBoundOf(move, this.memo.pages.values.data, stakes.ideal);
    if (!stakes.exceeds(least, open.bests.data[node])) return true;
    open.edges.ids.data[move] = RULED_OUT;
    return false;
  }

  /** Whether the mover has a move that is as good as any can be. */
  private isCutOff(node: number): boolean {
    if (this.mayCutOff === false) return false;
    const { fields, bests, bounds } = this.open;
    const mover = fields.data[FIELDS * node + MOVERS] & 3;
    return mover !== BOTH && bests.data[node] <= (mover === OPPONENT ? -this.stakes.worst : bounds.data[node]);
  }

  /** Takes a move if it is settled and the best so far. Among equals, the one that is likelier to end well now. */
  private consider(node: number, move: number, values: Float64Array): void {
    const { edges, bests } = this.open;
    const fields = this.open.fields.data;
    const at = FIELDS * node;
    const sign = signOf(fields[at + MOVERS] & 3);
    const signed = sign * edges.valueOf(move, values);
    if (!(signed <= bests.data[node])) return;
    const rival = fields[at + BEST_MOVE];
    const { worst } = this.stakes;
    const isTie = rival >= 0 && signed === bests.data[node];
    if (isTie && sign * edges.appealOf(move, values, worst) <= sign * edges.appealOf(rival, values, worst)) return;
    bests.data[node] = signed;
    fields[at + BEST_MOVE] = move;
  }

  private leave(): boolean {
    const { open, waiting, top: node } = this;
    const fields = open.fields.data;
    const at = FIELDS * node;
    const isRound = (fields[at + MOVERS] & 3) === BOTH;
    if (!isRound && (fields[at + IS_CYCLIC] === 0 || this.isCutOff(node))) this.settle(node);
    else waiting.push(node);
    const parent = open.keys.parent(node);
    const first = fields[at + WAITING_BEFORE];
    if (waiting.size > first && fields[at + LOW_LINK] < node) {
      const above = FIELDS * parent;
      fields[above + LOW_LINK] = Math.min(fields[above + LOW_LINK], fields[at + LOW_LINK]);
      fields[above + IS_CYCLIC] = 1;
    } else {
      if (waiting.size > first && !this.handover.settleComponent(waiting, first)) return false;
      waiting.size = first;
      open.keys.size = node;
      open.edges.truncate(fields[at + FIRST_MOVE]);
    }
    this.top = parent;
    this.depth--;
    return true;
  }

  private settle(node: number): void {
    const { open } = this;
    const fields = open.fields.data;
    const at = FIELDS * node;
    const move = fields[at + BEST_MOVE];
    const loss = move < 0 ? this.stakes.endings.lost : signOf(fields[at + MOVERS] & 3) * open.bests.data[node];
    if (loss < open.bounds.data[node]) this.handover.refuteBound(node, loss);
    this.memo.settle(fields[at + SLOT], loss, move < 0 ? NO_CHOICE : open.edges.ids.data[move]);
  }
}

/** 1 for a mover who wants the loss low, -1 for one who wants it high, and 0 in a round. */
function signOf(mover: number): number {
  return mover === OPPONENT ? -1 : mover === BOTH ? 0 : 1;
}

import { type Digit, maskFor } from '../../compile/codec';
import type { NodeId } from '../../search/contract';
import { extremes, highest, partition, type Range, sizeOf } from './ranges';
import type { Survey } from './survey';

/** Two states that refute `prefer`: the favoured one would make a search drop the other, yet it is worth less. */
export interface Inversion {
  readonly favoured: NodeId;
  readonly dropped: NodeId;
}

/** One digit of a key. Where it is preferred, a higher rank is better; elsewhere ranks must be equal. */
interface RankedDigit {
  readonly rank: (node: NodeId) => number;
  readonly preferred: boolean;
}

/** Comparing this many pairs one by one is quicker than dividing further. */
const FEW_PAIRS = 8192;

/** Pairs that are still to be ruled out. In each, the digits before `depth` already allow the drop. */
type Task = readonly [favoured: Range, dropped: Range, depth: number];

/**
 * Looks for an inversion among all pairs of states. Comparing neighbours would not do, because two states may differ in
 * several fields with no reachable state between them, and comparing every pair would take quadratic time.
 *
 * So it divides and conquers, a digit at a time. Split at a middle value, a pair lies in the low half, or in the high
 * half, or across. Across, the digit is decided and drops out.
 */
export class Inversions {
  private readonly favoured: Int32Array;
  private readonly dropped: Int32Array;
  /** By node, the sum of its preferred digits. A favoured state's is the higher. */
  private readonly totals: Float64Array;

  constructor(
    private readonly survey: Survey,
    private readonly nodes: Int32Array,
  ) {
    this.favoured = survey.search.budget.memory.ints().reserve(nodes.length);
    this.dropped = survey.search.budget.memory.ints().reserve(nodes.length);
    this.totals = survey.search.budget.memory.floats().reserve(survey.graph.size);
  }

  /** Whether the preferences of these digits hold. */
  isFree(digits: readonly Digit[]): boolean {
    return this.inShortPrefix(digits) === undefined;
  }

  /** The inversion whose later state comes first. */
  earliest(digits: readonly Digit[]): Inversion | undefined {
    let found = this.inShortPrefix(digits);
    for (let clean = 0; found; ) {
      const last = this.nodes.indexOf(Math.max(found.favoured, found.dropped));
      if (clean >= last) break;
      const middle = Math.ceil((clean + last) / 2);
      const earlier = this.among(middle, digits);
      if (earlier) found = earlier;
      else clean = middle;
    }
    return found;
  }

  /** A false claim usually fails near the start, so the first states are tried first. */
  private inShortPrefix(digits: readonly Digit[]): Inversion | undefined {
    for (let count = 256; ; count *= 8) {
      const found = this.among(Math.min(count, this.nodes.length), digits);
      if (found || count >= this.nodes.length) return found;
    }
  }

  /** Any inversion among the first `count` nodes. */
  private among(count: number, digits: readonly Digit[]): Inversion | undefined {
    const axes = digits.filter(({ bits }) => bits > 0).map((digit) => this.axisOf(digit));
    const preferred = axes.filter((axis) => axis.preferred);
    if (!this.totalsVary(count, preferred)) return undefined;
    // Digits that must be equal go first: no pair lies across them.
    const order = [...axes.filter((axis) => !axis.preferred), ...preferred];
    this.favoured.set(this.nodes.subarray(0, count));
    this.dropped.set(this.nodes.subarray(0, count));
    const tasks: Task[] = [[[0, count], [0, count], 0]];

    for (let task = tasks.pop(); task; task = tasks.pop()) {
      const pairs = this.keepCandidates(task[0], task[1]);
      if (!pairs) continue;
      const [favoured, dropped] = pairs;
      const depth = task[2];
      if (depth === order.length) return { favoured: this.worstOf(favoured), dropped: this.bestOf(dropped) };
      if (sizeOf(favoured) * sizeOf(dropped) <= FEW_PAIRS) {
        const found = this.amongFew(favoured, dropped, order.slice(depth));
        if (found) return found;
      } else tasks.push(...this.divide(favoured, dropped, depth, order[depth]));
    }
  }

  /** Fills in the totals. Where all are equal, as in the permutations of a board, no state is favoured over another. */
  private totalsVary(count: number, axes: readonly RankedDigit[]): boolean {
    const { nodes, totals } = this;
    let vary = false;
    for (const node of nodes.subarray(0, count)) {
      this.survey.search.budget.clock.tickQuickly(axes.length);
      totals[node] = 0;
      for (const { rank } of axes) totals[node] += rank(node);
      vary ||= totals[node] !== totals[nodes[0]];
    }
    return vary;
  }

  private amongFew(favoured: Range, dropped: Range, axes: readonly RankedDigit[]): Inversion | undefined {
    const { values, rules, search } = this.survey;
    const { totals } = this;
    search.budget.clock.tickQuickly(sizeOf(favoured) * sizeOf(dropped));
    for (let first = favoured[0]; first < favoured[1]; first++) {
      const a = this.favoured[first];
      const loss = values.value(a);
      for (let second = dropped[0]; second < dropped[1]; second++) {
        const b = this.dropped[second];
        if (totals[a] <= totals[b] || !rules.stakes.exceeds(loss, values.value(b))) continue;
        if (isFavoured(a, b, axes)) return { favoured: a, dropped: b };
      }
    }
  }

  private divide(favoured: Range, dropped: Range, depth: number, { rank, preferred }: RankedDigit): Task[] {
    const [favouredLeast, favouredMost] = extremes(this.favoured, favoured, rank);
    const [droppedLeast, droppedMost] = extremes(this.dropped, dropped, rank);
    const least = Math.min(favouredLeast, droppedLeast);
    const most = Math.max(favouredMost, droppedMost);
    if (preferred ? favouredLeast >= droppedMost : least === most) return [[favoured, dropped, depth + 1]];

    const middle = Math.floor((least + most) / 2);
    const isLow = (node: NodeId) => rank(node) <= middle;
    const [favouredLow, favouredHigh] = partition(this.favoured, favoured, isLow);
    const [droppedLow, droppedHigh] = partition(this.dropped, dropped, isLow);
    const tasks: Task[] = [
      [favouredLow, droppedLow, depth],
      [favouredHigh, droppedHigh, depth],
    ];
    if (preferred) tasks.push([favouredHigh, droppedLow, depth + 1]);
    return tasks;
  }

  /** Leaves out the nodes whose values rule them out, whatever their fields. */
  private keepCandidates(favoured: Range, dropped: Range): [Range, Range] | undefined {
    const { values, rules, search } = this.survey;
    if (sizeOf(favoured) === 0 || sizeOf(dropped) === 0) return undefined;
    search.budget.clock.tickQuickly(sizeOf(favoured) + sizeOf(dropped));
    const worst = values.value(this.worstOf(favoured));
    const best = values.value(this.bestOf(dropped));
    if (!rules.stakes.exceeds(worst, best)) return undefined;
    return [
      partition(this.favoured, favoured, (node) => values.value(node) > best)[0],
      partition(this.dropped, dropped, (node) => values.value(node) < worst)[0],
    ];
  }

  private worstOf(favoured: Range): NodeId {
    return highest(this.favoured, favoured, (node) => this.survey.values.value(node));
  }

  private bestOf(dropped: Range): NodeId {
    return highest(this.dropped, dropped, (node) => -this.survey.values.value(node));
  }

  private axisOf({ word, shift, bits, prefer }: Digit): RankedDigit {
    const { graph } = this.survey;
    const mask = maskFor(bits);
    const flip = prefer === 'less' ? mask : 0;
    const rank = (node: NodeId) => (((graph.keyWord(node, word) >>> shift) & mask) ^ flip) >>> 0;
    return { rank, preferred: prefer !== undefined };
  }
}

function isFavoured(a: NodeId, b: NodeId, axes: readonly RankedDigit[]): boolean {
  return axes.every(({ rank, preferred }) => (preferred ? rank(a) >= rank(b) : rank(a) === rank(b)));
}

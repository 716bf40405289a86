import { type Digit, maskFor } from '../../compile/codec';
import type { NodeId } from '../../search/contract';
import { FIRST_STATE } from '../../search/graph';
import type { Survey } from './survey';
import { exceeds } from './values';

/** Two states that refute `prefer`: the favoured one would make a search drop the other, yet it is worth less. */
export interface Inversion {
  readonly favoured: NodeId;
  readonly dropped: NodeId;
}

/** A stretch of an array of nodes. */
type Range = readonly [start: number, end: number];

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

  constructor(
    private readonly survey: Survey,
    private readonly nodes: Int32Array,
  ) {
    this.favoured = survey.search.memory.ints().reserve(nodes.length);
    this.dropped = survey.search.memory.ints().reserve(nodes.length);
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
  private among(count: number, allDigits: readonly Digit[]): Inversion | undefined {
    // Digits that must be equal go first: no pair lies across them.
    const digits = allDigits.filter(({ bits }) => bits > 0).sort((a, b) => Number(!!a.prefer) - Number(!!b.prefer));
    this.favoured.set(this.nodes.subarray(0, count));
    this.dropped.set(this.nodes.subarray(0, count));
    const tasks: Task[] = [[[0, count], [0, count], 0]];

    for (let task = tasks.pop(); task; task = tasks.pop()) {
      const pairs = this.keepCandidates(task[0], task[1]);
      if (!pairs) continue;
      const [favoured, dropped] = pairs;
      const depth = task[2];
      if (depth === digits.length) return { favoured: this.worstOf(favoured), dropped: this.bestOf(dropped) };
      tasks.push(...this.divide(favoured, dropped, depth, digits[depth]));
    }
  }

  private divide(favoured: Range, dropped: Range, depth: number, digit: Digit): Task[] {
    const rank = this.rankBy(digit);
    const [favouredLeast, favouredMost] = extremes(this.favoured, favoured, rank);
    const [droppedLeast, droppedMost] = extremes(this.dropped, dropped, rank);
    const least = Math.min(favouredLeast, droppedLeast);
    const most = Math.max(favouredMost, droppedMost);
    if (digit.prefer ? favouredLeast >= droppedMost : least === most) return [[favoured, dropped, depth + 1]];

    const middle = Math.floor((least + most) / 2);
    const isLow = (node: NodeId) => rank(node) <= middle;
    const [favouredLow, favouredHigh] = partition(this.favoured, favoured, isLow);
    const [droppedLow, droppedHigh] = partition(this.dropped, dropped, isLow);
    const tasks: Task[] = [
      [favouredLow, droppedLow, depth],
      [favouredHigh, droppedHigh, depth],
    ];
    if (digit.prefer) tasks.push([favouredHigh, droppedLow, depth + 1]);
    return tasks;
  }

  /** Leaves out the nodes whose values rule them out, whatever their fields. A true hint soon leaves none. */
  private keepCandidates(favoured: Range, dropped: Range): [Range, Range] | undefined {
    const { graph, rules, search } = this.survey;
    if (favoured[0] === favoured[1] || dropped[0] === dropped[1]) return undefined;
    search.clock.tickQuickly(favoured[1] - favoured[0] + dropped[1] - dropped[0]);
    const worst = graph.value(this.worstOf(favoured));
    const best = graph.value(this.bestOf(dropped));
    if (!exceeds(rules, worst, best)) return undefined;
    return [
      partition(this.favoured, favoured, (node) => graph.value(node) > best)[0],
      partition(this.dropped, dropped, (node) => graph.value(node) < worst)[0],
    ];
  }

  private worstOf(favoured: Range): NodeId {
    return this.highest(this.favoured, favoured, 1);
  }

  private bestOf(dropped: Range): NodeId {
    return this.highest(this.dropped, dropped, -1);
  }

  private highest(nodes: Int32Array, [start, end]: Range, sign: number): NodeId {
    const { graph } = this.survey;
    let found = nodes[start];
    for (let at = start + 1; at < end; at++)
      if (sign * graph.value(nodes[at]) > sign * graph.value(found)) found = nodes[at];
    return found;
  }

  /** A node's digit, turned so that more is preferred. */
  private rankBy({ word, shift, bits, prefer }: Digit): (node: NodeId) => number {
    const { keys, width } = this.survey.graph.states;
    const { data } = keys;
    const mask = maskFor(bits);
    const flip = prefer === 'less' ? mask : 0;
    return (node) => (((data[(node - FIRST_STATE) * width + word] >>> shift) & mask) ^ flip) >>> 0;
  }
}

function extremes(nodes: Int32Array, [start, end]: Range, rank: (node: NodeId) => number): [number, number] {
  let least = Infinity;
  let most = -Infinity;
  for (let at = start; at < end; at++) {
    const value = rank(nodes[at]);
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return [least, most];
}

/** Moves the nodes that pass to the front. Other tasks keep their nodes, because ranges nest or lie apart. */
function partition(nodes: Int32Array, [start, end]: Range, passes: (node: NodeId) => boolean): [Range, Range] {
  let split = start;
  for (let at = start; at < end; at++) {
    const node = nodes[at];
    if (!passes(node)) continue;
    nodes[at] = nodes[split];
    nodes[split++] = node;
  }
  return [
    [start, split],
    [split, end],
  ];
}

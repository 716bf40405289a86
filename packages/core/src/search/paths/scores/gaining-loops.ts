import type { Transitions } from '../../../compile/successor-generator';
import { ENDINGS, endingIn } from '../../../compile/tags';
import { gainingLoop } from '../../../spec/errors';
import type { NodeId } from '../../contract';
import type { Expander } from '../../expander';
import { replay } from '../../replay';
import type { Search } from '../../search';
import { KeyIndex } from '../../stores/key-index';
import type { Memory } from '../../stores/memory';
import { Nodes } from '../../stores/nodes';
import type { FilteredTree } from '../filters/filter';

/** A line is looked over once this many expansions have passed for each of its moves. */
const PATIENCE = 64;

/** How far apart rounding can put two equal totals, at a step from one to the next. Whole numbers stay exact. */
export function slackAt(before: number, after: number): number {
  return Math.min(0.25, 1e-13 * (Math.abs(before) + Math.abs(after - before)));
}

/**
 * A tree stores a state again whenever it finds a better way there, so a loop that gains would keep it busy for ever.
 * Now and then this looks for a line that visits a state twice. If the game can finish from there, no score is the
 * highest. If it cannot, all that follows is a trap, which the tree stays out of.
 */
export class GainingLoops {
  private countdown = PATIENCE;
  private traps: { readonly states: Nodes; readonly index: KeyIndex } | undefined = undefined;

  constructor(
    private readonly search: Search,
    private readonly tree: FilteredTree,
    private readonly expander: Expander,
    private readonly memory: Memory,
  ) {}

  /** Call before expanding so many nodes, with one of them. It may overwrite the rows. */
  watch(node: NodeId, count: number): void {
    this.countdown -= count;
    if (this.countdown >= 0) return;
    const line = this.lineTo(node);
    const loop = this.loopIn(line);
    this.countdown = loop ? PATIENCE : PATIENCE * line.length;
    if (loop && this.canFinishFrom(line[loop.end])) throw this.errorFor(line, loop);
  }

  /** Throws if a line that ends well has gone round such a loop. */
  refuseOnTheWayTo(winner: NodeId): void {
    const line = this.lineTo(winner);
    const loop = this.loopIn(line);
    if (loop) throw this.errorFor(line, loop);
  }

  isTrap(transitions: Transitions, row: number): boolean {
    if (!this.traps) return false;
    const { states, index } = this.traps;
    if (row === 0) index.prepare(transitions.keys, transitions.count, states.size);
    return index.idIn(index.slotOf(transitions.keys, row)) >= 0;
  }

  private lineTo(node: NodeId): NodeId[] {
    const line: NodeId[] = [];
    for (let at = node; at >= 0; at = this.tree.nodes.parent(at)) line.push(at);
    return line.reverse();
  }

  private loopIn(line: readonly NodeId[]): Loop | undefined {
    const losses = this.tree.losses.data;
    const lastVisits = new Map<string, number>();
    for (const [end, node] of line.entries()) {
      const name = this.keyOf(node).join();
      const start = lastVisits.get(name);
      lastVisits.set(name, end);
      if (start === undefined) continue;
      const gain = losses[line[start]] - losses[node];
      const lap = line.slice(start, end);
      if (lap.every((from, at) => gain > slackAt(losses[from], losses[line[start + at + 1]]))) return { start, end };
    }
  }

  private keyOf(node: NodeId): Int32Array {
    const { keys, width } = this.tree.nodes;
    return keys.data.subarray(node * width, (node + 1) * width);
  }

  /** Searches breadth first, and leaves what it has seen among the traps. */
  private canFinishFrom(node: NodeId): boolean {
    const { search, memory, expander } = this;
    const { codec, rules } = search.problem;
    const { clock } = search.budget;
    const states = this.traps?.states ?? new Nodes(memory, codec.width, search.budget.maxStates);
    const index = this.traps?.index ?? new KeyIndex(memory, clock, states.keys, codec.width, codec.bits);
    this.traps = { states, index };
    const add = (keys: Int32Array, row: number): void => {
      const slot = index.slotOf(keys, row);
      if (index.idIn(slot) < 0) index.put(slot, row, states.add(keys, row, -1));
    };
    const prepare = (keys: Int32Array, count: number): void => {
      states.reserve(count);
      index.prepare(keys, count, states.size);
    };

    let next = states.size;
    prepare(this.keyOf(node), 1);
    add(this.keyOf(node), 0);
    for (; next < states.size; next++) {
      expander.run(states, next, next + 1);
      const { keys, tags, count } = expander.transitions;
      prepare(keys, count);
      for (let row = 0; row < count; row++) {
        const ending = ENDINGS[endingIn(tags[row])];
        if (!ending) add(keys, row);
        else if (rules.stakes.isSuccess(ending)) return true;
      }
    }
    return false;
  }

  private errorFor(line: readonly NodeId[], { start, end }: Loop): Error {
    const { steps } = replay(this.search.problem, { keys: this.tree.nodes.keysTo(line[end]), ending: undefined });
    return gainingLoop(steps.slice(start).map((step) => step.action));
  }
}

/** Two places in a line that hold the same state. */
interface Loop {
  readonly start: number;
  readonly end: number;
}

import { type Seat, Stack, type Treeplex } from '@turnwise/numerics';
import type { Observation, Past } from '../play/past';
import type { NodeId } from '../search/contract';
import type { Column } from '../search/stores/memory';
import type { State } from '../spec/game-spec';
import { Interner } from './interner';
import type { ObservedGraph } from './observed-graph';
import { placeOfMove } from './policy';

/** Before the first view; in place of a choice, none. */
export const NOTHING = -1;

/**
 * All that one side can come to know, as a trie: an entry is an earlier entry, the side's choice there, and the view that
 * followed. Where the side is to choose, an entry is an information set, and its choices are sequences.
 */
export class Knowledge {
  /** By set: one of its states. */
  readonly states: Stack;
  /** By entry: each choice's share, where a fixed strategy chooses. Such a choice counts as dice, and is no sequence. */
  readonly fixed = new Map<number, readonly number[]>();
  private readonly entries: Interner;
  /** By entry: its set or `NOTHING`, and the side's last sequence before it. */
  private readonly notes: Column<Int32Array>;
  private readonly parents: Column<Int32Array>;
  private readonly firsts: Column<Int32Array>;

  constructor(
    private readonly graph: ObservedGraph,
    private readonly side: Seat,
  ) {
    const { budget } = graph.search;
    this.entries = new Interner(budget, 3);
    this.states = new Stack(budget.memory);
    this.notes = budget.memory.ints();
    this.parents = budget.memory.ints();
    this.firsts = budget.memory.ints();
    this.firsts.reserve(1)[0] = 1;
  }

  /** What the side knows once it has made this choice, and play has reached `node`. */
  after(entry: number, choice: number, node: NodeId): number {
    const { size } = this.entries;
    const next = this.hold(entry, choice, this.graph.viewId(node, this.side)).intern();
    if (next < size) return next;
    const sequence = this.sequenceOf(entry, choice);
    this.notes.reserve(2 * next + 2)[2 * next] = NOTHING;
    this.notes.data[2 * next + 1] = sequence;
    return next;
  }

  /** Call for each state in which the side is to choose with this knowledge. Returns whether it is the first. */
  meet(entry: number, node: NodeId): boolean {
    const known = this.setOf(entry);
    if (known !== NOTHING) {
      this.graph.refuseGiveaway(this.states.at(known), node, this.side);
      return false;
    }
    const set = this.states.size;
    this.states.push(node);
    this.parents.reserve(set + 1)[set] = this.sequenceOf(entry, NOTHING);
    // A set with no choice still has one sequence, which loses nothing.
    this.firsts.reserve(set + 2)[set + 1] =
      this.firsts.data[set] + Math.max(1, this.graph.choiceCount(node, this.side));
    this.notes.data[2 * entry] = set;
    return true;
  }

  setOf(entry: number): number {
    return entry === NOTHING ? NOTHING : this.notes.data[2 * entry];
  }

  /** The side's last sequence, once it has made this choice or none. */
  sequenceOf(entry: number, choice: number): number {
    if (entry === NOTHING) return 0;
    return choice === NOTHING || this.fixed.has(entry)
      ? this.notes.data[2 * entry + 1]
      : this.firsts.data[this.setOf(entry)] + choice;
  }

  /** The sets so far. Nothing is barred yet. */
  treeplex(): Treeplex {
    const sets = this.states.size;
    const firsts = this.firsts.data;
    const barred = this.graph.search.budget.memory.bytes().reserve(firsts[sets]).fill(0, 0, firsts[sets]);
    return { sets, parents: this.parents.data, firsts, barred };
  }

  /** The entry of a side that has had this past and this view, or `NOTHING` if no play gives it those. */
  find(view: State, past: Past): number {
    let [entry, choice] = [NOTHING, NOTHING];
    for (const { view: seen, move } of [...past, { view } as Observation]) {
      entry = this.hold(entry, choice, this.graph.findView(seen)).find();
      if (entry === NOTHING || (move && this.setOf(entry) === NOTHING)) return NOTHING;
      choice = move ? placeOfMove(this.choicesAt(entry), move) : NOTHING;
      if (move && choice === NOTHING) return NOTHING;
    }
    return entry;
  }

  /** The reverse of `find`, as new objects. */
  recall(entry: number): { view: State; past: Past } {
    const { keys } = this.entries;
    const past: Observation[] = [];
    for (let at = entry; keys[3 * at] !== NOTHING; at = keys[3 * at]) {
      const [earlier, choice] = keys.subarray(3 * at);
      const view = this.graph.viewWithId(keys[3 * earlier + 2]);
      past.push(choice === NOTHING ? { view } : { view, move: this.choicesAt(earlier)[choice] });
    }
    return { view: this.graph.viewWithId(keys[3 * entry + 2]), past: past.reverse() };
  }

  private choicesAt(entry: number) {
    return this.graph.choices(this.states.at(this.setOf(entry)), this.side);
  }

  private hold(entry: number, choice: number, view: number): Interner {
    const { key } = this.entries;
    key[0] = entry;
    key[1] = choice;
    key[2] = view;
    return this.entries;
  }
}

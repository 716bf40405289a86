import type { Column, Memory } from '../../stores/memory';
import { Nodes } from '../../stores/nodes';
import type { ValuePages } from '../../stores/value-pages';
import type { Topology } from '../topology';
import { SummedEdges } from './summed-edges';

/** The fields of an open node. First its slot in the memo, and its entry of `Transitions.movers`. */
export const SLOT = 0;
export const MOVERS = 1;
export const FIRST_MOVE = 2;
export const END_MOVE = 3;
/** How far the walk has come through its moves, and the best of those that are settled. */
export const MOVE = 4;
export const OUTCOME = 5;
export const BEST_MOVE = 6;
/** For Tarjan's algorithm: the earliest open node that it leads to, and how many nodes were waiting as it opened. */
export const LOW_LINK = 7;
export const WAITING_BEFORE = 8;
/** Whether it leads to an open node at all. */
export const IS_CYCLIC = 9;
/** Its node in the graph, once it has one. */
export const NODE = 10;
export const FIELDS = 11;

export const NO_NODE = -1;
/** In place of the id of a move that is known to be worse than another. */
export const RULED_OUT = -1;

/**
 * The states that a {@link MemoWalk} has entered and not finished, with their moves: one line of play, and whatever waits
 * for a cycle to close. They count from 0, in the order of entry.
 */
export class OpenNodes {
  /** Their parents give the line of play, for errors. */
  readonly keys: Nodes;
  readonly edges: SummedEdges;
  readonly fields: Column<Int32Array>;
  /** The least loss of a settled move, times the mover's sign. */
  readonly bests: Column<Float64Array>;
  /** The least that the node can lose. */
  readonly bounds: Column<Float64Array>;
  private room = 0;

  constructor({ states, edges, expander, hints }: Topology, memory: Memory) {
    this.keys = new Nodes(memory, states.width, Infinity);
    this.edges = new SummedEdges(memory, edges.mean, hints.includes('bound') ? expander.transitions : undefined);
    this.fields = memory.ints();
    this.bests = memory.floats();
    this.bounds = memory.floats();
  }

  /** Opens the state of a slot, and returns its number. */
  push(pages: ValuePages, slot: number, parent: number, bound: number): number {
    const { keys } = this;
    const node = keys.size;
    if (node === this.room) this.grow();
    pages.readKey(slot, keys.keys.data, Math.imul(node, keys.width));
    pages.notes.data[slot] = keys.size = node + 1;
    keys.links.data[node] = parent + 1;
    this.fields.data[FIELDS * node + SLOT] = slot;
    this.fields.data[FIELDS * node + NODE] = NO_NODE;
    this.bounds.data[node] = bound;
    return node;
  }

  private grow(): void {
    const room = this.room + 256;
    this.keys.reserve(256);
    this.fields.reserve(FIELDS * room);
    this.bests.reserve(room);
    this.bounds.reserve(room);
    this.room = room;
  }
}

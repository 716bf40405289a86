import type { Nodes } from '../stores/nodes';
import { NODE_COUNT, type RowBuffer } from './row-buffer';
import { copyInts } from './row-format';

/** The nodes that a search is about to run, in order. It may skip some. Each has a place, from 0 up to `length`. */
export class WorkList {
  private cursor = 0;

  /** The nodes are `list`, or else `length` consecutive ones from `first`. */
  constructor(
    private readonly nodes: Nodes,
    private readonly first: number,
    readonly length: number,
    private readonly list?: readonly number[],
  ) {}

  /** The place of the node `from`, if the nodes up to `to` follow it here. Otherwise -1. */
  placeOf(nodes: Nodes, from: number, to: number): number {
    const { list, first } = this;
    if (nodes !== this.nodes) return -1;
    if (!list) return from >= first && to <= first + this.length ? from - first : -1;
    const place = to === from + 1 ? list.indexOf(from, this.cursor) : -1;
    if (place < 0 || place >= this.length) return -1;
    this.cursor = place;
    return place;
  }

  /** Lists the nodes from a place on. */
  write(place: number, count: number, { sizes, ids, keys }: RowBuffer): void {
    const { nodes, list, first } = this;
    const { width } = nodes;
    const stored = nodes.keys.data;
    sizes[NODE_COUNT] = count;
    if (!list) {
      for (let at = 0; at < count; at++) ids[at] = first + place + at;
      copyInts(stored, ids[0] * width, count * width, keys, 0);
      return;
    }
    for (let at = 0; at < count; at++) {
      ids[at] = list[place + at];
      copyInts(stored, ids[at] * width, width, keys, at * width);
    }
  }
}

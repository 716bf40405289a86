import { SearchStopped } from '../stopped';
import type { Column, Memory } from './memory';

/** States under integer ids: a key, and a link to the parent. Key + 4 bytes a node; fewer than 2^31 words in all. */
export class Nodes {
  size = 0;
  /** `width` words a node. */
  readonly keys: Column<Int32Array>;
  /** The parent's id plus 1, complemented once the node is closed. */
  readonly links: Column<Int32Array>;

  constructor(
    memory: Memory,
    readonly width: number,
    public maxSize: number,
  ) {
    this.keys = memory.ints();
    this.links = memory.ints();
  }

  /** Call before a batch of `add`. */
  reserve(more: number): void {
    this.keys.reserve((this.size + more) * this.width);
    this.links.reserve(this.size + more);
  }

  /** Stores the key in row `row` of `source`, and returns its id. */
  add(source: Int32Array, row: number, parent: number): number {
    const { size: node, width } = this;
    if (node >= this.maxSize) throw new SearchStopped('states');
    copyKey(source, row, this.keys.data, node, width);
    this.links.data[node] = parent + 1;
    this.size = node + 1;
    return node;
  }

  /** A closed node is expanded or superseded. */
  isOpen(node: number): boolean {
    return this.links.data[node] >= 0;
  }

  close(node: number): void {
    const link = this.links.data[node];
    if (link >= 0) this.links.data[node] = ~link;
  }

  /** -1 for a node with no parent. */
  parent(node: number): number {
    const link = this.links.data[node];
    return (link < 0 ? ~link : link) - 1;
  }

  /** The keys from the first ancestor down to `node`, end to end. */
  keysTo(node: number): number[] {
    const words: number[] = [];
    for (let at = node; at >= 0; at = this.parent(at)) {
      for (let word = this.width - 1; word >= 0; word--) words.push(this.keys.data[at * this.width + word]);
    }
    return words.reverse();
  }
}

// Most keys are one or two words, and those get no loop.

export function copyKey(source: Int32Array, row: number, keys: Int32Array, node: number, width: number): void {
  const from = row * width;
  const to = node * width;
  keys[to] = source[from];
  if (width === 1) return;
  keys[to + 1] = source[from + 1];
  for (let word = 2; word < width; word++) keys[to + word] = source[from + word];
}

export function sameKey(source: Int32Array, row: number, keys: Int32Array, node: number, width: number): boolean {
  const from = row * width;
  const to = node * width;
  if (source[from] !== keys[to]) return false;
  if (width === 1) return true;
  if (source[from + 1] !== keys[to + 1]) return false;
  for (let word = 2; word < width; word++) if (source[from + word] !== keys[to + word]) return false;
  return true;
}

export function hashKey(source: Int32Array, row: number, width: number): number {
  const at = row * width;
  let hash = mix(source[at]);
  if (width > 1) hash = mix(hash ^ source[at + 1]);
  for (let word = 2; word < width; word++) hash = mix(hash ^ source[at + word]);
  return mix(hash);
}

/** Scrambles a word. No two words give the same result. */
export function mix(bits: number): number {
  const product = Math.imul(bits, 0x9e3779b1);
  return product ^ (product >>> 15);
}

import type { SearchBudget } from '../search/budget';
import { KeyIndex } from '../search/stores/key-index';
import { Nodes } from '../search/stores/nodes';

/** Numbers distinct keys from 0 up. They count towards `maxStates` and `maxMemory`, at a key + 16 bytes each. */
export class Interner {
  /** The key in hand: fill it, and call `intern` or `find`. */
  readonly key: Int32Array;
  private readonly nodes: Nodes;
  private readonly index: KeyIndex;

  constructor({ memory, clock, maxStates }: SearchBudget, width: number) {
    this.key = new Int32Array(width);
    this.nodes = new Nodes(memory, width, maxStates);
    this.index = new KeyIndex(memory, clock, this.nodes.keys, width, 32 * width);
  }

  get size(): number {
    return this.nodes.size;
  }

  /** Every key, end to end. Read it again after `intern`. */
  get keys(): Int32Array {
    return this.nodes.keys.data;
  }

  /** The id of the key in hand, which is `size` before the call if the key is new. */
  intern(): number {
    const { key, nodes, index } = this;
    index.prepare(key, 1, nodes.size);
    const slot = index.slotOf(key, 0);
    if (index.idIn(slot) >= 0) return index.idIn(slot);
    nodes.reserve(1);
    const id = nodes.add(key, 0, -1);
    index.put(slot, 0, id);
    return id;
  }

  /** The id of the key in hand, or -1. */
  find(): number {
    return this.index.find(this.key, this.size);
  }
}

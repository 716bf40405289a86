const FREE = 0;
const POSTED = 1;
const TAKEN = 2;
const DONE = 3;

const SLOTS_PER_WORKER = 12;

/**
 * Hands out numbered chunks of work in shared memory, with no lock. The leader goes through the chunks in order, and
 * posts some way ahead of itself. A worker takes the furthest, so that it has the most time before the leader arrives.
 * The leader does whatever is not done by then.
 *
 * Chunk `n` lies in slot `n % slots`, whose cell holds `4n` plus its state.
 */
export class WorkQueue {
  readonly slots: number;

  constructor(readonly cells: Int32Array) {
    this.slots = cells.length;
  }

  static forWorkers(count: number): WorkQueue {
    return new WorkQueue(new Int32Array(new SharedArrayBuffer(4 * SLOTS_PER_WORKER * count)));
  }

  /** False while a worker is still busy in this chunk's slot, with a chunk that came too late. */
  hasRoomFor(chunk: number): boolean {
    return (Atomics.load(this.cells, chunk % this.slots) & 3) !== TAKEN;
  }

  /** There must be room, and the slot's last chunk must have been withdrawn. */
  post(chunk: number): void {
    Atomics.store(this.cells, chunk % this.slots, chunk * 4 + POSTED);
  }

  /** Takes a chunk back, unless a worker has it. */
  withdraw(chunk: number): void {
    Atomics.compareExchange(this.cells, chunk % this.slots, chunk * 4 + POSTED, FREE);
  }

  isDone(chunk: number): boolean {
    return Atomics.load(this.cells, chunk % this.slots) === chunk * 4 + DONE;
  }

  /** For a worker: does the furthest chunk on offer. Returns false if there is none. */
  work(doChunk: (chunk: number) => void): boolean {
    const { cells, slots } = this;
    let furthest = FREE;
    for (let slot = 0; slot < slots; slot++) {
      const cell = Atomics.load(cells, slot);
      if ((cell & 3) === POSTED && cell > furthest) furthest = cell;
    }
    if (furthest === FREE) return false;
    const chunk = furthest >> 2;
    if (Atomics.compareExchange(cells, chunk % slots, furthest, chunk * 4 + TAKEN) === furthest) {
      doChunk(chunk);
      Atomics.store(cells, chunk % slots, chunk * 4 + DONE);
    }
    return true;
  }
}

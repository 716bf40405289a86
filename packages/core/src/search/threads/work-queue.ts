const FREE = 0;
const POSTED = 1;
const TAKEN = 2;
const DONE = 3;

const SLOTS_PER_WORKER = 12;

/**
 * Hands out numbered pieces of work in shared memory, with no lock. The leader goes through the pieces in order, and
 * posts some way ahead of itself. A worker takes the furthest, so that it has the most time before the leader arrives.
 * The leader does whatever is not done by then.
 *
 * Piece `n` lies in slot `n % slots`, whose cell holds `4n` plus its state.
 */
export class WorkQueue {
  readonly slots: number;

  constructor(readonly cells: Int32Array) {
    this.slots = cells.length;
  }

  static forWorkers(count: number): WorkQueue {
    return new WorkQueue(new Int32Array(new SharedArrayBuffer(4 * SLOTS_PER_WORKER * count)));
  }

  /** False while a worker is still busy in this piece's slot, with a piece that came too late. */
  hasRoomFor(piece: number): boolean {
    return (Atomics.load(this.cells, piece % this.slots) & 3) !== TAKEN;
  }

  /** There must be room, and the slot's last piece must have been withdrawn. */
  post(piece: number): void {
    Atomics.store(this.cells, piece % this.slots, piece * 4 + POSTED);
  }

  /** Takes a piece back, unless a worker has it. */
  withdraw(piece: number): void {
    Atomics.compareExchange(this.cells, piece % this.slots, piece * 4 + POSTED, FREE);
  }

  isDone(piece: number): boolean {
    return Atomics.load(this.cells, piece % this.slots) === piece * 4 + DONE;
  }

  /** For a worker: does the furthest piece on offer. Returns false if there is none. */
  work(doPiece: (piece: number) => void): boolean {
    const { cells, slots } = this;
    let furthest = FREE;
    for (let slot = 0; slot < slots; slot++) {
      const cell = Atomics.load(cells, slot);
      if ((cell & 3) === POSTED && cell > furthest) furthest = cell;
    }
    if (furthest === FREE) return false;
    const piece = furthest >> 2;
    if (Atomics.compareExchange(cells, piece % slots, furthest, piece * 4 + TAKEN) === furthest) {
      doPiece(piece);
      Atomics.store(cells, piece % slots, piece * 4 + DONE);
    }
    return true;
  }
}

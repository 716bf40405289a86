import type { Wants } from '../../compile/successor-generator';
import { emptyBuffer, NEXT_COUNT, type RowBuffer } from './row-buffer';
import type { RowFormat } from './row-format';
import type { WorkList } from './work-list';
import { WorkQueue } from './work-queue';
import type { WorkerPool } from './worker-pool';

/** Run the moves of the nodes in each buffer that the queue posts. */
export interface RowTask {
  readonly kind: 'rows';
  readonly wants: Wants;
  readonly cells: Int32Array;
  readonly buffers: readonly RowBuffer[];
}

const FIRST_CHUNK = 16;
/** With nothing posted, the pool is asked again after this many nodes. */
const NODES_BETWEEN_CALLS = 64;

/** Cuts a work list into chunks, and keeps a queue of them posted ahead of the leader. */
export class Dispatcher {
  /** Set by `find`: the places that the chunk covers. */
  start = 0;
  end = 0;
  private queue: WorkQueue | undefined = undefined;
  private buffers: readonly RowBuffer[] = [];
  /** By slot, the place at which its chunk starts. */
  private readonly starts: number[] = [];
  /** The chunks from `head` up to `tail` are posted. They reach up to the place `reach`. */
  private head = 0;
  private tail = 0;
  private reach = 0;
  private nodesPerChunk = FIRST_CHUNK;
  private nextCall = 0;

  constructor(
    private readonly pool: WorkerPool,
    private readonly format: RowFormat,
    private readonly wants: Wants,
  ) {}

  get isIdle(): boolean {
    return this.head === this.tail;
  }

  /** Takes back every chunk, before a new work list. */
  clear(): void {
    while (!this.isIdle) this.retire(this.queue as WorkQueue);
    this.reach = this.nextCall = 0;
  }

  /** Posts further chunks, now that the leader has reached `place`. */
  keepAhead(workList: WorkList, place: number): void {
    if (place < this.nextCall) return;
    this.nextCall = place + NODES_BETWEEN_CALLS;
    if (!this.pool.poll()) return;
    this.queue ??= this.assign();
    const { queue } = this;
    while (!this.isIdle && this.endOf(this.head) <= place) this.retire(queue);
    if (this.isIdle) this.reach = place;
    // Waking a thread is slow, so chunks are posted several at a time.
    if (this.tail - this.head <= 0.75 * queue.slots) this.post(queue, workList);
    if (this.isIdle) return;
    queue.withdraw(this.head);
    this.nextCall = this.endOf(this.head);
  }

  /** Finds the chunk that holds a place, and returns its buffer if a worker has filled it. */
  find(place: number): RowBuffer | undefined {
    const queue = this.queue as WorkQueue;
    for (let chunk = this.head; chunk < this.tail; chunk++) {
      this.start = this.starts[chunk % queue.slots];
      this.end = this.endOf(chunk);
      if (place >= this.start && place < this.end)
        return queue.isDone(chunk) ? this.buffers[chunk % queue.slots] : undefined;
    }
    this.end = Infinity;
  }

  private post(queue: WorkQueue, workList: WorkList): void {
    const { nodesPerChunk: size, tail } = this;
    // The first chunk is the leader's own, so it is no use without a second.
    while (this.tail - this.head < queue.slots && this.reach + (this.isIdle ? 2 : 1) * size <= workList.length) {
      const chunk = this.tail++;
      this.starts[chunk % queue.slots] = this.reach;
      if (queue.hasRoomFor(chunk) && chunk !== this.head) {
        workList.write(this.reach, size, this.buffers[chunk % queue.slots]);
        queue.post(chunk);
      }
      this.reach += size;
    }
    if (this.tail > tail) this.pool.wake();
  }

  private retire(queue: WorkQueue): void {
    const chunk = this.head++;
    queue.withdraw(chunk);
    if (queue.isDone(chunk)) this.nodesPerChunk = this.buffers[chunk % queue.slots].sizes[NEXT_COUNT];
  }

  private endOf(chunk: number): number {
    return chunk + 1 === this.tail ? this.reach : this.starts[(chunk + 1) % this.buffers.length];
  }

  private assign(): WorkQueue {
    const queue = WorkQueue.forWorkers(this.pool.size);
    this.buffers = Array.from({ length: queue.slots }, () => emptyBuffer(this.format));
    this.pool.assign({ kind: 'rows', wants: this.wants, cells: queue.cells, buffers: this.buffers } satisfies RowTask);
    return queue;
  }
}

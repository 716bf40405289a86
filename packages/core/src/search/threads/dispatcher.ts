import type { Wants } from '../../compile/successor-generator';
import type { Agenda } from './agenda';
import type { Crew } from './crew';
import type { RowFormat } from './row-format';
import type { RowDuty } from './row-worker';
import { emptySheet, type Sheet, WISHED } from './sheet';
import { WorkQueue } from './work-queue';

const FIRST_PIECE = 16;
/** With nothing posted, the crew is asked again after this many nodes. */
const NODES_BETWEEN_CALLS = 64;

/** Cuts an agenda into pieces, and keeps a board of them posted ahead of the leader. */
export class Dispatcher {
  /** Set by `find`: the places that the piece covers. */
  start = 0;
  end = 0;
  private board: WorkQueue | undefined = undefined;
  private sheets: readonly Sheet[] = [];
  /** By slot, the place at which its piece starts. */
  private readonly starts: number[] = [];
  /** The pieces from `head` up to `tail` are out. They reach up to the place `reach`. */
  private head = 0;
  private tail = 0;
  private reach = 0;
  private nodesPerPiece = FIRST_PIECE;
  private nextCall = 0;

  constructor(
    private readonly crew: Crew,
    private readonly format: RowFormat,
    private readonly wants: Wants,
  ) {}

  get isIdle(): boolean {
    return this.head === this.tail;
  }

  /** Takes back every piece, before a new agenda. */
  clear(): void {
    while (!this.isIdle) this.retire(this.board as WorkQueue);
    this.reach = this.nextCall = 0;
  }

  /** The leader has come to a place. */
  keepAhead(agenda: Agenda, place: number): void {
    if (place < this.nextCall) return;
    this.nextCall = place + NODES_BETWEEN_CALLS;
    if (!this.crew.muster()) return;
    this.board ??= this.assign();
    const { board } = this;
    while (!this.isIdle && this.endOf(this.head) <= place) this.retire(board);
    if (this.isIdle) this.reach = place;
    // Waking a thread is dear, so pieces go up several at a time.
    if (this.tail - this.head <= 0.75 * board.slots) this.post(board, agenda);
    if (this.isIdle) return;
    board.withdraw(this.head);
    this.nextCall = this.endOf(this.head);
  }

  /** Finds the piece that holds a place, and returns its sheet if a worker has filled it. */
  find(place: number): Sheet | undefined {
    const board = this.board as WorkQueue;
    for (let piece = this.head; piece < this.tail; piece++) {
      this.start = this.starts[piece % board.slots];
      this.end = this.endOf(piece);
      if (place >= this.start && place < this.end)
        return board.isDone(piece) ? this.sheets[piece % board.slots] : undefined;
    }
    this.end = Infinity;
  }

  private post(board: WorkQueue, agenda: Agenda): void {
    const { nodesPerPiece: size, tail } = this;
    // The first piece is the leader's own, so it is no use without a second.
    while (this.tail - this.head < board.slots && this.reach + (this.isIdle ? 2 : 1) * size <= agenda.length) {
      const piece = this.tail++;
      this.starts[piece % board.slots] = this.reach;
      if (board.hasRoomFor(piece) && piece !== this.head) {
        agenda.write(this.reach, size, this.sheets[piece % board.slots]);
        board.post(piece);
      }
      this.reach += size;
    }
    if (this.tail > tail) this.crew.wake();
  }

  private retire(board: WorkQueue): void {
    const piece = this.head++;
    board.withdraw(piece);
    if (board.isDone(piece)) this.nodesPerPiece = this.sheets[piece % board.slots].sizes[WISHED];
  }

  private endOf(piece: number): number {
    return piece + 1 === this.tail ? this.reach : this.starts[(piece + 1) % this.sheets.length];
  }

  private assign(): WorkQueue {
    const board = WorkQueue.forWorkers(this.crew.size);
    this.sheets = Array.from({ length: board.slots }, () => emptySheet(this.format));
    this.crew.assign({ kind: 'rows', wants: this.wants, cells: board.cells, sheets: this.sheets } satisfies RowDuty);
    return board;
  }
}

import { actionOf, type Ledger, OPPONENT } from '@turnwise/core/internal';
import type { Environment } from './environment';
import type { Labels } from './labels';
import { addUse, type MoveUse, type Totals } from './totals';

const BYTES_PER_LABEL = 200;
/** Later moves are found by their labels. */
const FIXED_MOVES = 2 ** 12;

/** Counts moves by side, action and label. Each such name has a slot. */
export class MoveCounter {
  /** By slot: its name, and its uses in finished games. */
  readonly names: Omit<MoveUse, 'uses'>[] = [];
  private readonly uses: number[] = [];
  /** The slots of the moves of the current game. */
  private readonly played: number[] = [];
  length = 0;
  /** Slots by move and side where the label is fixed, and by action and side and then by label. */
  private readonly fixed = new Int32Array(FIXED_MOVES).fill(-1);
  private readonly byLabel: Map<string, number>[];

  constructor(
    private readonly env: Environment,
    private readonly labels: Labels,
    private readonly ledger: Ledger,
  ) {
    this.byLabel = Array.from({ length: 2 * env.rules.actions.length }, () => new Map());
  }

  /** The slot of a move that is on offer. */
  slotOf(move: number, mover: number): number {
    const slot = 2 * move + mover < this.fixed.length ? this.fixed[2 * move + mover] : -1;
    return slot >= 0 ? slot : this.findSlot(move, mover);
  }

  slotNamed(move: number, side: number, label: string): number {
    const slots = this.byLabel[2 * (move % this.env.rules.actions.length) + side];
    const known = slots.get(label);
    if (known !== undefined) return known;
    this.ledger.charge(BYTES_PER_LABEL + 4 * label.length);
    slots.set(label, this.uses.length);
    const action = actionOf(this.env.rules, move).name;
    this.names.push({ action, label, side: side === OPPONENT ? 'opponent' : 'player' });
    return this.uses.push(0) - 1;
  }

  count(slot: number): void {
    this.played[this.length++] = slot;
  }

  /** The slots that were counted since `length` had this value. */
  playedSince(length: number): number[] {
    return this.played.slice(length, this.length);
  }

  startGame(): void {
    this.length = 0;
  }

  /** Ends a game, which stands for `times` games. One that a limit cuts short is never counted. */
  endGame(times: number): void {
    const { uses, played, length } = this;
    for (let at = 0; at < length; at++) uses[played[at]] += times;
  }

  /** Moves the counts so far into the totals. */
  flush(totals: Totals): void {
    this.uses.forEach((uses, at) => {
      if (uses > 0) addUse(totals, { ...this.names[at], uses });
    });
    this.uses.fill(0);
  }

  private findSlot(move: number, mover: number): number {
    const slot = this.slotNamed(move, mover, this.labels.labelOf(move));
    if (this.labels.isFixed(move)) this.fixed[2 * move + mover] = slot;
    return slot;
  }
}

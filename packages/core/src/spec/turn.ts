import { inexactTotal, TurnwiseError } from './errors';
import type { Die, Turn } from './game-spec';
import { cardsIn } from './hands';
import { sumOfDice } from './odds';
import { extremeChance, ROUNDING } from './rounding';
import { refuse } from './validate';

const REJECTED = new TurnwiseError('This move was already rejected.');

/** What a game has declared that its rules do. */
export interface Allowed {
  readonly chance: boolean;
  readonly mayGain: boolean;
  /** The rule is a `die`, and not a move. Its errors give other advice. */
  readonly isDie?: boolean;
}

/** The `turn` that rules receive. It checks what it is asked, and leaves it to a subclass how the dice fall. */
export abstract class CheckedTurn implements Turn {
  /** A flag, not an exception, because a throw costs as much as a hundred moves. */
  rejected = false;
  gained = 0;
  /** How many rolls this run has made. */
  rolls = 0;

  private readonly allowsChance: boolean;
  private readonly allowsGain: boolean;

  constructor({ chance, mayGain }: Allowed) {
    this.allowsChance = chance;
    this.allowsGain = mayGain;
  }

  roll(min: number, max: number): number;
  roll<T>(die: Die<T>): T;
  roll(min: number | Die<unknown>, max?: number): unknown {
    // V8 inlines only so much into one function, so all that is unusual is kept out of line, here and below.
    if (!isRange(min, max)) return this.rollDie(min, max);
    return (min as number) + this.evenFace(this.nextRoll(), (max as number) - (min as number) + 1);
  }

  chance(probability: number): boolean {
    const isUsual = typeof probability === 'number' && probability > ROUNDING && probability < 1 - ROUNDING;
    const chance = isUsual ? probability : extremeChance(probability);
    return this.happens(this.nextRoll(), chance);
  }

  pick<T>(items: readonly T[], weights?: readonly number[]): T {
    if (!Array.isArray(items) || items.length === 0) refuse('The list of turn.pick', items, 'one or more items');
    const roll = this.nextRoll();
    return items[
      weights === undefined ? this.evenFace(roll, items.length) : this.weightedFace(roll, weights, items.length)
    ];
  }

  dice(count: number, sides: number): number {
    const { probabilities } = sumOfDice(count, sides);
    return count + this.faceOf(this.nextRoll(), probabilities);
  }

  draw(counts: readonly number[], n: number): number[] {
    const cards = cardsIn(counts, n);
    return this.hand(this.nextRoll(), counts, cards, n);
  }

  gain(points: number): void {
    if (!Number.isFinite(points)) refuse('The amount of turn.gain', points, 'a finite number');
    if (!this.allowsGain && points !== 0) {
      throw new TurnwiseError("turn.gain counts only under objective: 'maxScore'. Set that, or remove the gain.");
    }
    this.gained += points;
    if (Math.abs(this.gained) > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  }

  reject(): void {
    this.leaveIfRejected();
    if (this.rolls > 0) throw lateRejection();
    this.rejected = true;
  }

  /** Makes ready for a new move. */
  reset(): void {
    this.rejected = false;
    this.gained = this.rolls = 0;
  }

  // In each of these, `roll` is the roll's position in the run.

  /** A whole number below `faces`, each equally likely. */
  protected abstract evenFace(roll: number, faces: number): number;
  protected abstract happens(roll: number, probability: number): boolean;
  /** A position in `probabilities`, which add up to 1 and never change. */
  protected abstract faceOf(roll: number, probabilities: readonly number[]): number;
  /** A position in a user's `weights`, which are not yet checked: `totalWeight` does that. */
  protected abstract weightedFace(roll: number, weights: readonly number[], count: number): number;
  /** A new array: how many of each kind are among `size` of the pile's `cards`. */
  protected abstract hand(roll: number, pile: readonly number[], cards: number, size: number): number[];

  private rollDie(die: number | Die<unknown>, max: number | undefined): unknown {
    if (typeof die !== 'object' || die?.probabilities === undefined) {
      refuse('The range of turn.roll', [die, max], 'two whole numbers, the smaller first, or a die');
    }
    const face = die.faces[this.faceOf(this.nextRoll(), die.probabilities)];
    // A rule may keep the array and change it.
    return Array.isArray(face) ? face.slice() : face;
  }

  private nextRoll(): number {
    if (this.rejected === true || this.allowsChance !== true) this.refuseRoll();
    return this.rolls++;
  }

  private refuseRoll(): never {
    this.leaveIfRejected();
    throw new TurnwiseError('This rule rolls dice, so the spec needs chance: true.');
  }

  /** Unwinds a rule that carried on after `reject`. Whoever runs the move ignores what a rejected rule throws. */
  private leaveIfRejected(): void {
    if (this.rejected) throw REJECTED;
  }
}

function isRange(min: unknown, max: unknown): boolean {
  return Number.isInteger(min) && Number.isInteger(max) && (min as number) <= (max as number);
}

export function lateRejection(): TurnwiseError {
  return new TurnwiseError('turn.reject() came after a roll. Decide if a move is legal before luck.');
}

import { inexactTotal, TurnwiseError } from './errors';
import type { Turn } from './game-spec';
import { sizeLimits } from './size-limits';
import { refuse } from './validate';

/**
 * The `turn` that rules receive. It visits every outcome of a move like an odometer: the move is run again and
 * again, each run repeats the recorded rolls, and `nextOutcome` advances the last roll that has faces left.
 */
export class TurnRecorder implements Turn {
  /** A flag, not an exception, because a throw costs as much as a hundred moves. */
  rejected = false;
  gained = 0;
  probability = 1;
  /** For each recorded roll, the face that it shows and how many it has. */
  private readonly face: number[] = [];
  private readonly faces: number[] = [];
  private recorded = 0;
  private rolls = 0;
  private outcomes = 0;

  constructor(private readonly allowsChance: boolean) {}

  roll(min: number, max: number): number {
    if (!Number.isInteger(min) || !Number.isInteger(max) || min > max) {
      refuse('The range of turn.roll', [min, max], 'two whole numbers, the smaller first');
    }
    const face = this.show(max - min + 1);
    this.weigh(1 / (max - min + 1));
    return min + face;
  }

  chance(probability: number): boolean {
    if (typeof probability !== 'number' || !(probability >= 0 && probability <= 1)) {
      refuse('The probability of turn.chance', probability, 'a number from 0 to 1');
    }
    const happens = this.show(probability === 0 || probability === 1 ? 1 : 2) === 0 && probability > 0;
    this.weigh(happens ? probability : 1 - probability);
    return happens;
  }

  pick<T>(items: readonly T[], weights?: readonly number[]): T {
    if (!Array.isArray(items) || items.length === 0) refuse('The list of turn.pick', items, 'one or more items');
    if (weights === undefined) return items[this.roll(0, items.length - 1)];

    let total = weights.length === items.length ? 0 : NaN;
    let possible = 0;
    for (const weight of weights) {
      total += typeof weight === 'number' && weight >= 0 ? weight : NaN;
      if (weight > 0) possible++;
    }
    if (!(total > 0 && total < Infinity)) {
      refuse('The list of weights of turn.pick', weights, 'one number of 0 or more per item, and not all 0');
    }
    let index = -1;
    for (let skip = this.show(possible); skip >= 0; ) if (weights[++index] > 0) skip--;
    this.weigh(weights[index] / total);
    return items[index];
  }

  gain(points: number): void {
    if (!Number.isFinite(points)) refuse('The amount of turn.gain', points, 'a finite number');
    this.gained += points;
    if (Math.abs(this.gained) > Number.MAX_SAFE_INTEGER) throw inexactTotal();
  }

  reject(): void {
    this.leaveIfRejected();
    if (this.rolls > 0)
      throw new TurnwiseError('turn.reject() came after a roll. Decide if a move is legal before luck.');
    this.rejected = true;
  }

  /** Call after each run of a move. Returns whether the same move must run again, for another outcome. */
  nextOutcome(): boolean {
    let last = this.recorded - 1;
    while (last >= 0 && this.face[last] + 1 === this.faces[last]) last--;
    const outcomes = this.outcomes + 1;
    this.reset();
    if (last < 0) return false;
    if (outcomes === sizeLimits.outcomes) throw tooManyOutcomes();
    this.face[last]++;
    this.recorded = last + 1;
    this.outcomes = outcomes;
    return true;
  }

  /** Makes ready for the first outcome of a new move. */
  reset(): void {
    this.rejected = false;
    this.gained = 0;
    this.probability = 1;
    this.recorded = this.rolls = this.outcomes = 0;
  }

  /** The face that the next roll shows in this run. */
  private show(faces: number): number {
    this.leaveIfRejected();
    const roll = this.rolls++;
    if (roll === this.recorded) this.record(faces);
    return this.face[roll];
  }

  private record(faces: number): void {
    if (!this.allowsChance) throw new TurnwiseError('This rule rolls dice, so the spec needs chance: true.');
    if (faces > sizeLimits.outcomes) throw tooManyOutcomes();
    if (this.recorded === sizeLimits.rolls) {
      throw new TurnwiseError(
        `One move passed the limit of ${sizeLimits.rolls} rolls. Do not re-roll in a loop: roll only the faces that count, or make the re-roll another move.`,
      );
    }
    this.face[this.recorded] = 0;
    this.faces[this.recorded++] = faces;
  }

  /** An outcome that can happen must not round to "never": a certain win depends on the difference. */
  private weigh(probability: number): void {
    this.probability = Math.max(this.probability * probability, Number.MIN_VALUE);
  }

  /** Unwinds a rule that carried on after `reject`. Whoever runs the move ignores what a rejected rule throws. */
  private leaveIfRejected(): void {
    if (this.rejected) throw REJECTED;
  }
}

const REJECTED = new TurnwiseError('This move was already rejected.');

function tooManyOutcomes(): TurnwiseError {
  return new TurnwiseError(
    `The rolls of one move passed the limit of ${sizeLimits.outcomes} outcomes. Spread them over several moves.`,
  );
}

import { TooManyOutcomes, TurnwiseError } from './errors';
import { chanceOfHand, countHands, nextHand, takeEarliest } from './hands';
import { totalWeight } from './odds';
import type { RandomStream } from './random-stream';
import { showWhole } from './show';
import { sizeLimits } from './size-limits';
import { type Allowed, CheckedTurn } from './turn';

const FIXES_IN_A_MOVE = {
  outcomes:
    'If only a result of the rolls counts, work it out in a die(…). If each roll changes the state, give each a step of its own, as in apply: [first, second]; the state between them must fit its fields.',
  rolls: 'roll only the faces that count, or make the re-roll another move',
};
const FIXES_IN_A_DIE = {
  outcomes:
    'If a result of some rolls is all that the rest need, such as their sum or their highest, split this die: make a smaller one of those rolls first, and roll it here.',
  rolls: 'roll only the faces that count, or stop after a few re-rolls',
};

/** A roll that later runs repeat. What it works out once makes each of its outcomes take constant time. */
class RecordedRoll {
  face = 0;
  faces = 0;
  /** Whether it is a plain die. */
  isEven = false;
  /** For a weighted pick: the sum of the weights, and the positions of those above 0. */
  total = 0;
  readonly positions: number[] = [];
  /** For a draw: a hand, and the face that it stands for. */
  hand: number[] = [];
  handFace = 0;
}

/**
 * The `turn` of a search. It visits every outcome of a move like an odometer: the move is run again and again, each run
 * repeats the recorded rolls, and `nextOutcome` advances the last roll that has faces left.
 */
export class TurnRecorder extends CheckedTurn {
  probability = 1;
  private readonly record: RecordedRoll[] = [];
  private recorded = 0;
  private outcomes = 0;
  private readonly isDie: boolean;

  constructor(
    allowed: Allowed,
    /** Starts each roll on any face, and not on the first. Such runs measure how many outcomes there are. */
    private readonly scatter?: RandomStream,
  ) {
    super(allowed);
    this.isDie = allowed.isDie === true;
  }

  /** Call after each run of a move. Returns whether the same move must run again, for another outcome. */
  nextOutcome(): boolean {
    const { record } = this;
    let last = this.recorded - 1;
    while (last >= 0 && record[last].face + 1 === record[last].faces) last--;
    const outcomes = this.outcomes + 1;
    if (outcomes === sizeLimits.outcomes && last >= 0) throw this.tooManyOutcomes();
    this.reset();
    if (last < 0) return false;
    record[last].face++;
    this.recorded = last + 1;
    this.outcomes = outcomes;
    return true;
  }

  /** Call before `nextOutcome`. Counts each face that the last roll has left as one outcome, and skips their runs. */
  skipLastRoll(): void {
    let last = this.recorded - 1;
    while (last >= 0 && this.record[last].faces === 1) last--;
    if (last < 0) return;
    const roll = this.record[last];
    this.outcomes += roll.faces - 1 - roll.face;
    roll.face = roll.faces - 1;
    if (this.outcomes >= sizeLimits.outcomes) throw this.tooManyOutcomes();
  }

  override reset(): void {
    this.rejected = false;
    this.gained = 0;
    this.probability = 1;
    this.recorded = this.rolls = this.outcomes = 0;
  }

  /**
   * How many outcomes there would be if every run rolled as this one has. Over scattered runs, its mean is their
   * number.
   */
  breadth(): number {
    let breadth = 1;
    for (let roll = 0; roll < this.recorded; roll++) breadth *= this.record[roll].faces;
    return breadth;
  }

  /** The error for too many outcomes, with the advice that fits the rolls of this run. */
  tooManyOutcomes(): TurnwiseError {
    const rolls = this.record.slice(0, this.recorded).filter(({ faces }) => faces > 1);
    const plain = rolls.filter(({ isEven }) => isEven).map(({ faces }) => faces);
    const counts = plain.map((sides) => plain.filter((other) => other === sides).length);
    const count = Math.max(...counts);
    const others = (this.isDie ? FIXES_IN_A_DIE : FIXES_IN_A_MOVE).outcomes;
    let advice = others;
    if (rolls.some(({ faces }) => faces > sizeLimits.outcomes))
      advice = 'Roll only the faces that the game tells apart.';
    else if (2 * count > rolls.length && count > 1) {
      advice = `If only the sum counts, write turn.dice(${count}, ${plain[counts.indexOf(count)]}). ${others.replace('a result', 'another result')}`;
    }
    return new TooManyOutcomes(`The rolls pass the limit of ${showWhole(sizeLimits.outcomes)} outcomes. ${advice}`);
  }

  protected evenFace(roll: number, faces: number): number {
    if (roll === this.recorded) this.add(faces).isEven = true;
    this.weigh(1 / faces);
    return this.record[roll].face;
  }

  protected happens(roll: number, probability: number): boolean {
    if (roll === this.recorded) this.add(probability === 0 || probability === 1 ? 1 : 2);
    const happens = this.record[roll].face === 0 && probability > 0;
    this.weigh(happens ? probability : 1 - probability);
    return happens;
  }

  protected faceOf(roll: number, probabilities: readonly number[]): number {
    if (roll === this.recorded) this.add(probabilities.length);
    const { face } = this.record[roll];
    this.weigh(probabilities[face]);
    return face;
  }

  protected weightedFace(roll: number, weights: readonly number[], count: number): number {
    if (roll === this.recorded) this.addWeighted(weights, count);
    const { face, positions, total } = this.record[roll];
    this.weigh(weights[positions[face]] / total);
    return positions[face];
  }

  protected hand(roll: number, pile: readonly number[], cards: number, size: number): number[] {
    if (roll === this.recorded) this.addDraw(pile, size);
    const draw = this.record[roll];
    for (; draw.handFace < draw.face; draw.handFace++) nextHand(pile, draw.hand);
    this.weigh(chanceOfHand(pile, cards, draw.hand));
    return draw.hand.slice(0, pile.length);
  }

  private addWeighted(weights: readonly number[], count: number): void {
    const total = totalWeight(weights, count);
    let possible = 0;
    for (let at = 0; at < count; at++) if (weights[at] > 0) possible++;
    const pick = this.add(possible);
    pick.total = total;
    for (let at = 0, face = 0; at < count; at++) if (weights[at] > 0) pick.positions[face++] = at;
  }

  private addDraw(pile: readonly number[], size: number): void {
    const draw = this.add(countHands(pile, size));
    draw.handFace = 0;
    takeEarliest(pile, size, draw.hand);
  }

  private add(faces: number): RecordedRoll {
    if (this.recorded === this.record.length) this.lengthen();
    const roll = this.record[this.recorded++];
    roll.faces = faces;
    roll.isEven = false;
    if (faces > sizeLimits.outcomes) throw this.tooManyOutcomes();
    roll.face = this.scatter === undefined ? 0 : this.scatter.below(faces);
    return roll;
  }

  private lengthen(): void {
    if (this.record.push(new RecordedRoll()) <= sizeLimits.rolls) return;
    this.record.pop();
    const [rule, fixes] = this.isDie ? ['die', FIXES_IN_A_DIE] : ['move', FIXES_IN_A_MOVE];
    throw new TurnwiseError(
      `One ${rule} passed the limit of ${sizeLimits.rolls} rolls. Do not re-roll in a loop: ${fixes.rolls}.`,
    );
  }

  /** An outcome that can happen must not round to "never": a certain win depends on the difference. */
  private weigh(probability: number): void {
    const product = this.probability * probability;
    this.probability = product > 0 ? product : Number.MIN_VALUE;
  }
}

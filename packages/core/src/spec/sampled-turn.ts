import { totalWeight } from './odds';
import type { PairedDice } from './paired-dice';
import { type RandomSource, shareOf } from './random-stream';
import { type Allowed, CheckedTurn } from './turn';

/** Kinds of roll that have no number of faces. */
const [COIN, WEIGHTED, CARD] = [0, 1, 30];
/** A die with more faces than this needs more than 32 bits to be fair. */
const FINE = 2 ** 20;
const SHORT_LIST = 8;

/** The `turn` of a game that is really played: each roll falls one way, at random. */
export class SampledTurn extends CheckedTurn {
  /** While these are set, they are rolled in place of the game's own dice. */
  paired: PairedDice | undefined = undefined;

  constructor(
    allowed: Allowed,
    private readonly random: RandomSource,
  ) {
    super(allowed);
  }

  protected evenFace(_: number, faces: number): number {
    return faces <= FINE && this.paired === undefined ? this.random.below(faces) : this.unusualFace(faces);
  }

  private unusualFace(faces: number): number {
    if (faces <= FINE) return shareOf(this.word(faces), faces) | 0;
    const fraction = shareOf(this.word(faces), 1) + shareOf(this.word(faces), 2 ** -32);
    return Math.min(faces - 1, Math.floor(fraction * faces));
  }

  protected happens(_: number, probability: number): boolean {
    return shareOf(this.word(COIN), 1) < probability;
  }

  protected faceOf(_: number, probabilities: readonly number[]): number {
    return positionOf(this.word(probabilities.length), 1, probabilities);
  }

  protected weightedFace(_: number, weights: readonly number[], count: number): number {
    return positionOf(this.word(WEIGHTED), totalWeight(weights, count), weights);
  }

  protected hand(_: number, pile: readonly number[], cards: number, size: number): number[] {
    const hand = pile.slice();
    for (let kind = 0; kind < hand.length; kind++) hand[kind] = 0;
    for (let drawn = 0; drawn < size; drawn++) {
      let card = Math.floor(shareOf(this.word(CARD), cards - drawn));
      let kind = 0;
      for (; card >= pile[kind] - hand[kind]; kind++) card -= pile[kind] - hand[kind];
      hand[kind]++;
    }
    return hand;
  }

  /** Rolls are words, because a call that returns a fraction may have to allocate it. */
  private word(faces: number): number {
    return this.paired === undefined ? this.random.word() : this.paired.word(faces);
  }
}

/** The weight on which a random word falls. Rounding never lands it on a weight of 0. */
function positionOf(word: number, total: number, weights: readonly number[]): number {
  let left = shareOf(word, total);
  let position = 0;
  if (weights.length <= SHORT_LIST) {
    // A branch on a random number would often be mispredicted.
    for (let at = 0; at < weights.length - 1; at++) {
      left -= weights[at];
      position += +(left >= 0);
    }
  } else for (left -= weights[0]; left >= 0 && position < weights.length - 1; left -= weights[position]) position++;
  while (!(weights[position] > 0)) position--;
  return position;
}

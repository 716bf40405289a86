import { chanceOfHand, SampledTurn, totalWeight } from '@turnwise/core/internal';

/** Samples the dice of one move, and records the probability of those rolls. */
export class WeightedTurn extends SampledTurn {
  probability = 1;

  override reset(): void {
    super.reset();
    this.probability = 1;
  }

  protected override evenFace(roll: number, faces: number): number {
    this.probability /= faces;
    return super.evenFace(roll, faces);
  }

  protected override happens(roll: number, probability: number): boolean {
    const happens = super.happens(roll, probability);
    this.probability *= happens ? probability : 1 - probability;
    return happens;
  }

  protected override faceOf(roll: number, probabilities: readonly number[]): number {
    const face = super.faceOf(roll, probabilities);
    this.probability *= probabilities[face];
    return face;
  }

  protected override weightedFace(roll: number, weights: readonly number[], count: number): number {
    const face = super.weightedFace(roll, weights, count);
    this.probability *= weights[face] / totalWeight(weights, count);
    return face;
  }

  protected override hand(roll: number, pile: readonly number[], cards: number, size: number): number[] {
    const hand = super.hand(roll, pile, cards, size);
    this.probability *= chanceOfHand(pile, cards, hand);
    return hand;
  }
}

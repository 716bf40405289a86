// What each item of a round is worth against the other side's mix.
import type { BestMove, MixItem, Round } from '@turnwise/core';
import { type LossBounds, pairIndex, type Rules, type Side } from '@turnwise/core/internal';
import { worthOf } from './plain-data';

/** One of a side's items in a round, and what it is worth. */
export interface ItemValue {
  /** Its position in its side's list. */
  readonly index: number;
  /** Its name for people. */
  readonly label: string;
  /** How often best play picks it. It may be 0. */
  readonly probability: number;
  /** The value of picking it against the other side's mix, and then playing best. Null if no win is certain. */
  readonly value: number | null;
  /** Whether no item does better against that mix. Picking it every time may still be punished by another. */
  readonly optimal: boolean;
}

/** A round in which both sides choose at once, with its values. */
export interface RoundValues {
  /** The action's key in `actions`. */
  readonly action: string;
  /** The player's items. */
  readonly mine: readonly ItemValue[];
  /** The opponent's items. */
  readonly theirs: readonly ItemValue[];
  /** `values[i][j]` is the value of `mine[i]` meeting `theirs[j]`, with best play after. Null if no win is certain. */
  readonly values: readonly (readonly (number | null)[])[];
}

/** An item, with bounds on what it loses against the other side's mix. */
export interface WeighedItem extends LossBounds, Pick<ItemValue, 'index' | 'label' | 'probability'> {}

/** `pairs` bounds what each pair loses, row after row. */
export function weighItems(
  round: Round,
  side: Side,
  best: Pick<BestMove, 'mix' | 'opponentMix'>,
  pairs: readonly LossBounds[],
): WeighedItem[] {
  const { mix = [], opponentMix = [] } = best;
  const [own, other] = side === 'mine' ? [mix, opponentMix] : [opponentMix, mix];
  return round[side].map(({ index, label }) => {
    const against = (reply: MixItem): LossBounds =>
      pairs[side === 'mine' ? pairIndex(round, index, reply.index) : pairIndex(round, reply.index, index)];
    const mean = (end: keyof LossBounds): number => {
      const sum = other.reduce((total, reply) => total + reply.probability * against(reply)[end], 0);
      // A certain risk of losing outweighs an unknown gain.
      return Number.isNaN(sum) ? Infinity : sum;
    };
    const probability = own.find((item) => item.index === index)?.probability ?? 0;
    return { index, label, probability, lower: mean('lower'), upper: mean('upper') };
  });
}

/** The same where every pair's loss is known, and the round's own is `loss`. */
export function roundValues(
  rules: Rules,
  round: Round,
  best: BestMove,
  pairs: readonly LossBounds[],
  loss: number,
): RoundValues {
  const valued = (side: Side): ItemValue[] =>
    weighItems(round, side, best, pairs).map(({ lower: _, upper, ...item }) => {
      const optimal = !rules.stakes.differ(upper, loss);
      return { ...item, value: worthOf(rules, optimal ? loss : upper), optimal };
    });
  const values = round.mine.map((mine) =>
    round.theirs.map((reply) => worthOf(rules, pairs[pairIndex(round, mine.index, reply.index)].upper)),
  );
  return { action: round.action, mine: valued('mine'), theirs: valued('theirs'), values };
}

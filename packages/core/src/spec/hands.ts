// The hands that can be drawn from a pile. A pile and a hand are both a count for each kind of card.
import { sizeLimits } from './size-limits';
import { refuse } from './validate';

type CardCounts = readonly number[];

/** How many cards a pile holds. Throws unless `size` of them can be drawn. */
export function cardsIn(pile: CardCounts, size: number): number {
  let cards = Array.isArray(pile) ? 0 : NaN;
  for (let kind = 0; cards >= 0 && kind < pile.length; kind++) {
    cards += Number.isInteger(pile[kind]) && pile[kind] >= 0 ? pile[kind] : NaN;
  }
  if (!Number.isSafeInteger(cards)) refuse('The pile of turn.draw', pile, 'a whole count of 0 or more for each kind');
  if (Number.isInteger(size) && size >= 0 && size <= Math.min(cards, sizeLimits.dice)) return cards;
  const most = cards > sizeLimits.dice ? `the limit of ${sizeLimits.dice}` : `the ${cards} in the pile`;
  return refuse('The number of cards of turn.draw', size, `a whole number from 0 to ${most}`);
}

/** The ways to draw each number of cards from the kinds so far. */
const ways: number[] = [];

/** How many distinct hands of `size` there are. */
export function countHands(pile: CardCounts, size: number): number {
  for (let drawn = 0; drawn <= size; drawn++) ways[drawn] = drawn === 0 ? 1 : 0;
  for (let kind = 0; kind < pile.length; kind++) {
    for (let drawn = size; drawn > 0; drawn--) {
      for (let taken = Math.min(drawn, pile[kind]); taken > 0; taken--) ways[drawn] += ways[drawn - taken];
    }
  }
  return ways[size];
}

/** Fills `hand`, up to the kind `end`, with `size` cards of the earliest kinds. Over all kinds, that is the first hand. */
export function takeEarliest(pile: CardCounts, size: number, hand: number[], end = pile.length): void {
  for (let kind = 0, left = size; kind < end; kind++) {
    hand[kind] = Math.min(left, pile[kind]);
    left -= hand[kind];
  }
}

/** Turns `hand` into the next one, as an odometer would: one card moves to a later kind, and those before it start again. */
export function nextHand(pile: CardCounts, hand: number[]): void {
  for (let kind = 0, earlier = 0; kind < pile.length; earlier += hand[kind++]) {
    if (earlier === 0 || hand[kind] === pile[kind]) continue;
    hand[kind]++;
    takeEarliest(pile, earlier - 1, hand, kind);
    return;
  }
}

/** The chance of a hand. Each partial product is the chance of a smaller hand, so none overflows. */
export function chanceOfHand(pile: CardCounts, cards: number, hand: CardCounts): number {
  let chance = 1;
  for (let kind = 0, drawn = 0; kind < pile.length; kind++) {
    for (let alike = 0; alike < hand[kind]; alike++, drawn++) {
      chance *= ((pile[kind] - alike) * (drawn + 1)) / ((cards - drawn) * (alike + 1));
    }
  }
  return chance;
}

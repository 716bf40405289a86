// Goofspiel: both sides bid a card in secret for each prize, and the higher bid takes it. Shows `versus` with a score.
import { defineGame, defineSpec, int, versus } from 'turnwise';
import * as v from 'valibot';

const MOST_CARDS = 10;
const card = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_CARDS));

/** A set of cards is a number with one bit for each. */
const bit = (card: number): number => 1 << (card - 1);

export default defineGame({
  name: 'goofspiel',
  description:
    'Bid in secret for each prize. The value is your points less the opponent’s: 0, but only with the right mix.',
  params: v.pipe(
    v.object({ cards: v.optional(card, 5), firstPrize: v.optional(card, 1) }),
    v.forward(
      v.check(({ cards, firstPrize }) => firstPrize <= cards, 'The first prize must be one of the cards'),
      ['firstPrize'],
    ),
  ),

  spec({ cards, firstPrize }) {
    const suit = Array.from({ length: cards }, (_, at) => at + 1);
    const cardsIn = Array.from({ length: 2 ** cards }, (_, set) => suit.filter((card) => set & bit(card)));
    const all = 2 ** cards - 1;
    const show = (set: number) => cardsIn[set].join(' ') || 'none';

    return defineSpec({
      objective: 'maxScore',
      chance: true,
      state: { mine: int(0, all), theirs: int(0, all), pile: int(0, all), prize: int(0, cards) },
      start: { mine: all, theirs: all, pile: all - bit(firstPrize), prize: firstPrize },
      actions: {
        bid: versus(
          (s) => cardsIn[s.mine],
          (s) => cardsIn[s.theirs],
          {
            apply(s, mine, theirs, turn) {
              // Equal bids throw the prize away.
              turn.gain(Math.sign(mine - theirs) * s.prize);
              s.mine -= bit(mine);
              s.theirs -= bit(theirs);
              s.prize = 0;
            },
          },
        ),
      },
      afterAction(s, turn) {
        s.prize = turn.pick(cardsIn[s.pile]);
        s.pile -= bit(s.prize);
      },
      ended: (s) => s.mine === 0,
      render: (s) => `prize ${s.prize || 'none'}; you hold ${show(s.mine)}; they hold ${show(s.theirs)}`,
    });
  },
});

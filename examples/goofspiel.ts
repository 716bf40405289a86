// Goofspiel: both sides bid a card in secret for each prize, and the higher bid takes it. Shows `versus` with a score.
import { defineGame, defineSpec, int, list, versus } from 'turnwise';
import * as v from 'valibot';

const MOST_CARDS = 10;
const card = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_CARDS));

function discard(cards: number[], card: number): void {
  for (let at = cards.indexOf(card); at < cards.length - 1; at++) cards[at] = cards[at + 1];
  cards.pop();
}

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
    const hand = list(cards, int(1, cards));

    return defineSpec({
      objective: 'maxScore',
      chance: true,
      state: { prize: int(0, cards), mine: hand, theirs: hand, pile: hand },
      start: { prize: firstPrize, mine: suit, theirs: suit, pile: suit.filter((card) => card !== firstPrize) },
      actions: {
        bid: versus(
          (s) => s.mine,
          (s) => s.theirs,
          {
            apply(s, mine, theirs, turn) {
              // Equal bids throw the prize away.
              turn.gain(Math.sign(mine - theirs) * s.prize);
              discard(s.mine, mine);
              discard(s.theirs, theirs);
              s.prize = 0;
            },
          },
        ),
      },
      afterAction(s, turn) {
        s.prize = turn.pick(s.pile);
        discard(s.pile, s.prize);
      },
      ended: (s) => s.mine.length === 0,
      render: (s) =>
        s.mine.length > 0 ? `prize ${s.prize}; you hold ${s.mine.join(' ')}; they hold ${s.theirs.join(' ')}` : 'over',
    });
  },
});

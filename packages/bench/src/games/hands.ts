import { array, defineSpec, int, type Turn } from 'turnwise';
import { sized } from '../sized';

/** Draw hands of two or three from a pile of four suits, or stop. Spades score, and hearts cost. */
export default sized('hands', (perSuit) => {
  const take = (cards: number) => ({
    when: (s: { pile: number[] }) => s.pile[0] + s.pile[1] + s.pile[2] + s.pile[3] >= cards,
    apply(s: { pile: number[] }, turn: Turn) {
      const hand = turn.draw(s.pile, cards);
      for (let suit = 0; suit < 4; suit++) s.pile[suit] -= hand[suit];
      turn.gain(2 * hand[0] - 1.5 * hand[1]);
    },
  });
  return defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { pile: array(4, int(0, perSuit)) },
    start: { pile: [perSuit, perSuit, perSuit, perSuit] },
    actions: { two: take(2), three: take(3), stop: { apply: (s) => void s.pile.fill(0) } },
    ended: (s) => s.pile.every((count) => count === 0),
  });
});

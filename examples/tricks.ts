// Trick-taking for two, with a quarter of the pack in each hand. Shows `view` in a game that only `bot` can play.
import { array, defineGame, defineSpec, each, int } from 'turnwise';

const SUITS = ['♠', '♥', '♦', '♣'];
const FACES = ['A', 'K', 'Q', 'J', '10', '9', '8', '7', '6', '5', '4', '3', '2'];
/** Where a card is, unless it is in the hand of side 0 or 1. */
const [UNSEEN, PLAYED] = [2, 3];
const NONE = -1;

export default defineGame({
  name: 'tricks',
  description: 'Follow suit, and spades are trumps. With millions of deals it is too large to solve: simulate it.',
  params: { ranks: 6, hand: 6 },

  spec({ ranks, hand }) {
    const pack = [...Array(4 * ranks).keys()];
    const suitOf = (card: number): number => Math.floor(card / ranks);
    const nameOf = (card: number): string => FACES[card % ranks] + SUITS[suitOf(card)];
    const beats = (card: number, led: number): boolean =>
      suitOf(card) === suitOf(led) ? card < led : suitOf(card) === 0;

    return defineSpec({
      objective: 'maxScore',
      chance: true,
      state: {
        cards: array(pack.length, int(0, PLAYED)),
        led: int(NONE, pack.length - 1),
        who: int(0, 1),
        tricks: array(2, int(0, hand)),
      },
      start: { cards: pack.map(() => UNSEEN), led: NONE, who: 0, tricks: [0, 0] },
      beforeAction(s, turn) {
        if (s.cards.some((place) => place !== UNSEEN)) return;
        for (const side of [0, 1]) {
          const drawn = turn.draw(
            s.cards.map((place) => Number(place === UNSEEN)),
            hand,
          );
          for (const card of pack) if (drawn[card] > 0) s.cards[card] = side;
        }
      },
      isOpponentTurn: (s) => s.who === 1,
      actions: {
        play: each(pack.length, {
          label: (_, card) => nameOf(card),
          when(s, card) {
            if (s.cards[card] !== s.who) return false;
            if (s.led === NONE || suitOf(card) === suitOf(s.led)) return true;
            return !pack.some((other) => s.cards[other] === s.who && suitOf(other) === suitOf(s.led));
          },
          apply(s, card) {
            s.cards[card] = PLAYED;
            if (s.led === NONE || !beats(card, s.led)) s.who = 1 - s.who;
            if (s.led !== NONE) s.tricks[s.who]++;
            s.led = s.led === NONE ? card : NONE;
          },
        }),
      },
      ended: (s) => s.tricks[0] + s.tricks[1] === hand,
      score: (s) => s.tricks[0] - s.tricks[1],
      view(s, side) {
        for (const card of pack) if (s.cards[card] === 1 - side) s.cards[card] = UNSEEN;
      },
      render(s) {
        const held = pack.filter((card) => s.cards[card] < UNSEEN).map(nameOf);
        return `${held.join(' ')}${s.led === NONE ? '' : `, ${nameOf(s.led)} led`}, tricks ${s.tricks.join(' to ')}`;
      },
    });
  },
});

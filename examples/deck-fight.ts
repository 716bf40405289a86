// A fight with a deck of cards. Shows `turn.draw`, a reshuffle, a move in steps, and a cost that counts rounds.
//
// Each round you see how hard the golem will strike, draw a hand, and play what your energy allows. The score is minus
// the damage that you take.
import { array, defineGame, defineSpec, each, int, oneOf, type StateOf, type Turn } from 'turnwise';
import * as v from 'valibot';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const cards = [
  { name: 'chisel', energy: 1, damage: 4, armour: 0, acid: 0 },
  { name: 'buckler', energy: 1, damage: 0, armour: 4, acid: 0 },
  { name: 'sledge', energy: 2, damage: 10, armour: 0, acid: 0 },
  { name: 'vitriol', energy: 1, damage: 0, armour: 0, acid: 3 },
];
const ENERGY = 3;
const MOST_ACID = 6;
const blows = [5, 9, 14];
const blowWeights = [3, 2, 1];

export default defineGame({
  name: 'deck-fight',
  description: 'Draw and play cards against a golem, and take the least damage on average.',
  params: v.object({
    golemHp: v.optional(whole(1, 1000), 30),
    handSize: v.optional(whole(1, 10), 4),
    /** How many there are of each card. The sledge or the chisel can always finish the fight. */
    deck: v.optional(v.tuple([whole(1, 20), whole(0, 20), whole(0, 20), whole(0, 20)]), [3, 3, 1, 1]),
  }),

  spec({ golemHp, handSize, deck }) {
    // Nobody knows the order of a pile, so it is a count per card. The discards are whatever is in neither.
    const counts = array(cards.length, int(0, Math.max(...deck)));
    const state = {
      golem: int(1, golemHp),
      acid: int(0, MOST_ACID),
      // What is left of the coming blow, after your armour. It is null between rounds.
      blow: oneOf(null, ...Array(Math.max(...blows) + 1).keys()),
      energy: int(0, ENERGY),
      pile: counts,
      hand: counts,
    };
    type State = StateOf<typeof state>;

    /** Draws as many of the wanted cards as the pile has, and returns how many are missing. */
    function draw(s: State, wanted: number, turn: Turn): number {
      const count = Math.min(
        wanted,
        s.pile.reduce((total, copies) => total + copies),
      );
      const drawn = turn.draw(s.pile, count);
      for (let card = 0; card < cards.length; card++) {
        s.pile[card] -= drawn[card];
        s.hand[card] += drawn[card];
      }
      return wanted - count;
    }

    function startRound(s: State, turn: Turn): void {
      if (s.blow !== null) return;
      s.blow = turn.pick(blows, blowWeights);
      s.energy = ENERGY;
      const missing = draw(s, handSize, turn);
      if (missing === 0) return;
      for (let card = 0; card < cards.length; card++) s.pile[card] = deck[card] - s.hand[card];
      draw(s, missing, turn);
    }

    function acidBurns(s: State): void {
      s.golem -= s.acid;
      s.acid = Math.max(0, s.acid - 1);
    }

    function golemStrikes(s: State, turn: Turn): void {
      turn.gain(-(s.blow ?? 0));
      // Rounds that differed only in these now lead to one state, and the next deal from there is valued once.
      s.blow = null;
      s.energy = 0;
      s.hand.fill(0);
    }

    return defineSpec({
      objective: 'maxScore',
      chance: true,
      state,
      start: { golem: golemHp, acid: 0, blow: null, energy: 0, pile: deck, hand: cards.map(() => 0) },
      beforeAction: startRound,
      actions: {
        play: each(cards.length, {
          label: (_, card) => cards[card].name,
          when: (s, card) => s.hand[card] > 0 && s.energy >= cards[card].energy,
          cost: 0,
          apply(s, card) {
            const { energy, damage, armour, acid } = cards[card];
            s.hand[card]--;
            s.energy -= energy;
            s.golem -= damage;
            s.blow = Math.max(0, (s.blow ?? 0) - armour);
            s.acid = Math.min(MOST_ACID, s.acid + acid);
          },
        }),
        // A golem that the acid destroys never strikes.
        endRound: { label: 'end the round', apply: [acidBurns, golemStrikes] },
      },
      won: (s) => s.golem <= 0,
      render(s) {
        const hand = cards.flatMap(({ name }, card) => Array(s.hand[card]).fill(name));
        return `golem ${s.golem}, acid ${s.acid}, blow ${s.blow ?? 0}, energy ${s.energy}: ${hand.join(' ')}`;
      },
    });
  },
});

// A fire mage's rotation: the most damage in a number of turns. Shows `prefer`, and a bound from an easier game.
import { array, defineGame, defineSpec, each, int, relaxed } from 'turnwise';
import * as v from 'valibot';

const MAX_MANA = 12;
/** Damage a turn while the target burns. */
const BURN = 35;

// After a cast, a spell with a `wait` is out of use for so many turns. A `price` is used only by the bound.
const SPELLS = [
  { name: 'spark', damage: 60, mana: 2, burns: 0, focuses: 0, wait: 0, price: 0 },
  { name: 'fireball', damage: 190, mana: -3, burns: 0, focuses: 0, wait: 0, price: 0 },
  { name: 'ignite', damage: 40, mana: -2, burns: 6, focuses: 0, wait: 0, price: 0 },
  { name: 'focus', damage: 0, mana: 1, burns: 0, focuses: 3, wait: 8, price: 0 },
  { name: 'lance', damage: 240, mana: -1, burns: 0, focuses: 0, wait: 4, price: 95 },
  { name: 'siphon', damage: 90, mana: 6, burns: 0, focuses: 0, wait: 10, price: 130 },
  { name: 'meteor', damage: 600, mana: -6, burns: 3, focuses: 0, wait: 17, price: 480 },
];

/** The real game or, if `priced`, an easier one: a spell with a price needs no wait, but deals that much less. */
function rules(turns: number, priced: boolean) {
  const more = { prefer: 'more' } as const;
  return defineSpec({
    objective: 'maxScore',
    state: {
      left: int(1, turns),
      mana: int(0, MAX_MANA, more),
      burning: int(0, 6, more),
      focused: int(0, 3, more),
      waits: array(SPELLS.length, int(0, 17, { prefer: 'less' })),
    },
    start: { left: turns, mana: MAX_MANA, burning: 0, focused: 0, waits: SPELLS.map(() => 0) },
    actions: {
      cast: each(SPELLS.length, {
        label: (_, spell) => SPELLS[spell].name,
        when: (s, spell) => s.waits[spell] === 0 && s.mana + SPELLS[spell].mana >= 0,
        apply(s, spell, turn) {
          const { damage, mana, burns, focuses, wait, price } = SPELLS[spell];
          const isBought = priced && price > 0;
          turn.gain(damage * (s.focused > 0 ? 1.5 : 1) + (s.burning > 0 ? BURN : 0) - (isBought ? price : 0));
          s.left--;
          s.mana = Math.min(MAX_MANA, s.mana + mana);
          s.burning = Math.max(burns, s.burning - 1);
          s.focused = Math.max(focuses, s.focused - 1);
          for (let other = 0; other < SPELLS.length; other++) if (s.waits[other] > 0) s.waits[other]--;
          if (!isBought) s.waits[spell] = wait;
        },
      }),
    },
    ended: (s) => s.left === 0,
  });
}

export default defineGame({
  name: 'rotation',
  description: 'Deal the most damage in a number of turns, with cooldowns, mana, a burn and a buff.',
  params: v.object({ turns: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1000)), 20) }),

  spec({ turns }) {
    const real = rules(turns, false);
    const mostIfPriced = relaxed(rules(turns, true), (s) => ({
      ...s,
      waits: s.waits.map((wait, spell) => (SPELLS[spell].price > 0 ? 0 : wait)),
    }));
    return defineSpec({
      ...real,
      // Any real rotation can be played in the easier game, where it earns less by the prices that it pays. So pay back
      // every cast that the waits could allow. That is true of any prices, and tightest near what a cast is worth.
      bound(s) {
        let most = mostIfPriced(s);
        for (const [spell, { wait, price }] of SPELLS.entries()) {
          most += price * Math.max(0, Math.ceil((s.left - s.waits[spell]) / (wait + 1)));
        }
        return most;
      },
    });
  },
});

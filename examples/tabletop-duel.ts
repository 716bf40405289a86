// A monk against a warlock who plays its best, with tabletop dice. Shows `die`, `turn.dice` and a move in steps.
//
// An attack hits if a d20 plus its bonus reaches the target's armour. A 20 always hits and doubles the damage dice.
import { bool, type Dice, defineGame, defineSpec, die, int, oneOf, type StateOf, type Turn } from 'turnwise';
import * as v from 'valibot';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const d20 = (turn: Dice) => turn.roll(1, 20);
const disadvantage = (turn: Dice) => Math.min(d20(turn), d20(turn));

/** A whole attack as one die, whose faces are the damage. The search then meets each amount once. */
function attack(toHit: (turn: Dice) => number, bonus: number, armour: number, sides: number, extra: number) {
  return die((turn) => {
    const face = toHit(turn);
    if (face < 20 && face + bonus < armour) return 0;
    return turn.dice(face === 20 ? 2 : 1, sides) + extra;
  });
}

const monkGoesFirst = die((turn) => d20(turn) + 3 >= d20(turn) + 1);

export default defineGame({
  name: 'tabletop-duel',
  description: "A monk and a warlock trade d20 attacks and spells. Find the monk's chance against best play.",
  params: v.object({
    monkHp: v.optional(whole(1, 500), 38),
    warlockHp: v.optional(whole(1, 500), 34),
    monkArmour: v.optional(whole(0, 30), 15),
    warlockArmour: v.optional(whole(0, 30), 13),
    ki: v.optional(whole(0, 20), 2),
    spells: v.optional(whole(0, 20), 2),
  }),

  spec({ monkHp, warlockHp, monkArmour, warlockArmour, ki, spells }) {
    const state = {
      monk: int(1, monkHp),
      warlock: int(1, warlockHp),
      ki: int(0, ki),
      spells: int(0, spells),
      weaving: bool(),
      // Null until initiative is rolled.
      mover: oneOf(null, 'monk', 'warlock'),
    };
    type State = StateOf<typeof state>;

    const staff = attack(d20, 5, warlockArmour, 8, 3);
    const fist = attack(d20, 5, warlockArmour, 6, 1);
    const [blast, blindBlast] = [d20, disadvantage].map((toHit) => attack(toHit, 5, monkArmour, 10, 3));

    const hasKi = (s: State) => s.mover === 'monk' && s.ki > 0;
    const hasSpell = (s: State) => s.mover === 'warlock' && s.spells > 0;

    function spendKi(s: State): void {
      s.ki--;
    }

    function swing(s: State, turn: Turn): void {
      s.warlock -= turn.roll(staff);
    }

    function punch(s: State, turn: Turn): void {
      s.warlock -= turn.roll(fist);
    }

    function startWeaving(s: State): void {
      s.weaving = true;
    }

    return defineSpec({
      objective: 'winChance',
      chance: true,
      state,
      start: { monk: monkHp, warlock: warlockHp, ki, spells, weaving: false, mover: null },
      isOpponentTurn: (s) => s.mover === 'warlock',
      beforeAction(s, turn) {
        s.mover ??= turn.roll(monkGoesFirst) ? 'monk' : 'warlock';
      },
      actions: {
        swing: { when: (s) => s.mover === 'monk', apply: swing },
        // Lines merge between the steps, so three attacks cost the sum of their outcomes and not the product.
        flurry: { when: hasKi, apply: [spendKi, swing, punch, punch] },
        // Until the monk's next turn, attacks have disadvantage and saves always succeed.
        weave: { when: hasKi, apply: [spendKi, swing, startWeaving] },

        blast: {
          when: (s) => s.mover === 'warlock',
          apply(s, turn) {
            s.monk -= turn.roll(s.weaving ? blindBlast : blast);
          },
        },
        // 5d6, and half of it on a save: a d20 plus 3 of 13 or more.
        hellfire: {
          when: hasSpell,
          apply(s, turn) {
            s.spells--;
            const damage = turn.dice(5, 6);
            s.monk -= s.weaving || turn.chance(11 / 20) ? Math.floor(damage / 2) : damage;
          },
        },
        drain: {
          when: hasSpell,
          apply(s, turn) {
            s.spells--;
            const damage = turn.dice(3, 4);
            s.monk -= damage;
            s.warlock = Math.min(warlockHp, s.warlock + damage);
          },
        },
      },
      afterAction(s) {
        if (s.mover === 'warlock') s.weaving = false;
        s.mover = s.mover === 'monk' ? 'warlock' : 'monk';
      },
      won: (s) => s.warlock <= 0,
      lost: (s) => s.monk <= 0,
    });
  },
});

// Wizard Simulator 20XX, from Eric Wastl's Advent of Code 2015, day 22. Shows timers, and a turn made of steps.
import { defineGame, defineSpec, each, int, type StateOf } from 'turnwise';
import * as v from 'valibot';

const amount = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1_000_000));

// The rules put no ceiling on life or mana, so those fields name no range.
const state = {
  life: int({ prefer: 'more' }),
  mana: int({ prefer: 'more' }),
  bossLife: int({ prefer: 'less' }),
  shield: int(0, 6),
  poison: int(0, 6),
  recharge: int(0, 5),
};
type State = StateOf<typeof state>;

const instants = [
  { name: 'missile', mana: 53, damage: 4, healing: 0 },
  { name: 'drain', mana: 73, damage: 2, healing: 2 },
];
const effects = [
  { name: 'shield', mana: 113, ticks: 6 },
  { name: 'poison', mana: 173, ticks: 6 },
  { name: 'recharge', mana: 229, ticks: 5 },
] as const;

function tick(s: State): void {
  if (s.shield > 0) s.shield--;
  if (s.poison > 0) {
    s.poison--;
    s.bossLife -= 3;
  }
  if (s.recharge > 0) {
    s.recharge--;
    s.mana += 101;
  }
}

export default defineGame({
  name: 'aoc-wizard',
  description: 'Defeat the boss with timed spells, and spend the least mana.',
  params: v.object({
    life: v.optional(amount, 50),
    mana: v.optional(amount, 500),
    bossLife: v.optional(amount, 56),
    bossDamage: v.optional(amount, 9),
    hard: v.optional(v.boolean(), false),
  }),

  spec({ life, mana, bossLife, bossDamage, hard }) {
    function bleed(s: State): void {
      if (hard) s.life--;
    }
    function bossAttacks(s: State): void {
      s.life -= Math.max(1, bossDamage - (s.shield > 0 ? 7 : 0));
    }

    return defineSpec({
      state,
      start: { life, mana, bossLife, shield: 0, poison: 0, recharge: 0 },
      // Play can end after any step: a boss that the poison kills does not attack.
      beforeAction: [bleed, tick],
      actions: {
        cast: each(instants, {
          when: (s, spell) => s.mana >= spell.mana,
          cost: (_, spell) => spell.mana,
          apply(s, spell) {
            s.mana -= spell.mana;
            s.bossLife -= spell.damage;
            s.life += spell.healing;
          },
        }),
        conjure: each(effects, {
          when: (s, spell) => s.mana >= spell.mana && s[spell.name] === 0,
          cost: (_, spell) => spell.mana,
          apply(s, spell) {
            s.mana -= spell.mana;
            s[spell.name] = spell.ticks;
          },
        }),
      },
      afterAction: [tick, bossAttacks],
      won: (s) => s.bossLife <= 0,
      lost: (s) => s.life <= 0,
    });
  },
});

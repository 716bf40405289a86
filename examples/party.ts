// A party of three against a boss. Shows turn order, cooldowns, critical hits, a scripted boss and a second phase.
import { array, bool, defineGame, defineSpec, each, int, record, type StateOf } from 'turnwise';
import * as v from 'valibot';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** In the order in which they act, and stand. A skill is ready again `cooldown` rounds after its use. */
const heroes = [
  { name: 'knight', hp: 16, damage: 3, cooldown: 3 },
  { name: 'mage', hp: 9, damage: 2, cooldown: 3 },
  { name: 'cleric', hp: 11, damage: 1, cooldown: 2 },
];
const [KNIGHT, MAGE, CLERIC, BOSS] = [0, 1, 2, 3];
const FIREBALL = 7;
const HEALING = 4;

/** The boss repeats these. A smash hits the first hero standing, a bite the last, and a quake all at half strength. */
const script = ['smash', 'quake', 'bite'] as const;

export default defineGame({
  name: 'party',
  description: 'A knight, a mage and a cleric against a boss that rages at half health. Find the best chance to win.',
  params: v.object({
    bossHp: v.optional(whole(1, 1000), 66),
    bossDamage: v.optional(whole(0, 1000), 6),
    rage: v.optional(whole(0, 1000), 2),
    critChance: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.2),
  }),

  spec({ bossHp, bossDamage, rage, critChance }) {
    const state = {
      party: array(heroes.length, record({ hp: int(0, 16), cooldown: int(0, 3) })),
      boss: int(1, bossHp),
      actor: int(KNIGHT, CLERIC),
      beat: int(0, script.length - 1),
      guarded: bool(),
    };
    type State = StateOf<typeof state>;

    const isReady = (s: State, hero: number) => s.actor === hero && s.party[hero].cooldown === 0;

    function startCooldown(s: State): void {
      s.party[s.actor].cooldown = heroes[s.actor].cooldown;
    }

    /** The first hero standing from this one on, or else the boss. */
    function nextActor(s: State, hero: number): number {
      while (hero < BOSS && s.party[hero].hp === 0) hero++;
      return hero;
    }

    function bossAttacks(s: State): void {
      const attack = script[s.beat];
      let damage = bossDamage + (s.boss <= bossHp / 2 ? rage : 0);
      if (attack === 'quake') damage = Math.ceil(damage / 2);
      if (s.guarded) damage = Math.ceil(damage / 2);

      const target = attack === 'smash' ? nextActor(s, KNIGHT) : s.party.findLastIndex((hero) => hero.hp > 0);
      for (let hero = KNIGHT; hero < BOSS; hero++) {
        if (attack === 'quake' || hero === target) s.party[hero].hp = Math.max(0, s.party[hero].hp - damage);
      }
    }

    function startRound(s: State): void {
      // A fallen hero's cooldown is cleared, or states that play alike would be stored apart.
      for (const hero of s.party) hero.cooldown = hero.hp > 0 ? Math.max(0, hero.cooldown - 1) : 0;
      s.guarded = false;
      s.beat = (s.beat + 1) % script.length;
      s.actor = nextActor(s, KNIGHT);
    }

    return defineSpec({
      objective: 'winChance',
      chance: true,
      state,
      start: {
        party: heroes.map(({ hp }) => ({ hp, cooldown: 0 })),
        boss: bossHp,
        actor: KNIGHT,
        beat: 0,
        guarded: false,
      },
      actions: {
        attack: {
          label: (s) => `${heroes[s.actor].name} attacks`,
          apply(s, turn) {
            s.boss -= heroes[s.actor].damage * (turn.chance(critChance) ? 2 : 1);
          },
        },
        guard: {
          when: (s) => isReady(s, KNIGHT),
          apply(s) {
            s.guarded = true;
            startCooldown(s);
          },
        },
        fireball: {
          when: (s) => isReady(s, MAGE),
          apply(s) {
            s.boss -= FIREBALL;
            startCooldown(s);
          },
        },
        heal: each([KNIGHT, MAGE, CLERIC], {
          label: (_, hero) => `heal ${heroes[hero].name}`,
          when: (s, hero) => isReady(s, CLERIC) && s.party[hero].hp > 0 && s.party[hero].hp < heroes[hero].hp,
          apply(s, hero) {
            s.party[hero].hp = Math.min(heroes[hero].hp, s.party[hero].hp + HEALING);
            startCooldown(s);
          },
        }),
      },
      // The boss follows a script and makes no choice, so it is a step and not an opponent.
      afterAction(s) {
        s.actor = nextActor(s, s.actor + 1);
        if (s.actor !== BOSS) return;
        bossAttacks(s);
        startRound(s);
      },
      won: (s) => s.boss <= 0,
      lost: (s) => s.party.every((hero) => hero.hp === 0),
    });
  },
});

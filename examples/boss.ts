// A boss fight of real size, with far too many states to solve. Shows `turnwise simulate` and `turnwise tune`.
import { array, bool, defineGame, defineSpec, each, int, oneOf, type StateOf, type Turn } from 'turnwise';
import * as v from 'valibot';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** In the order in which they act. */
const heroes = [
  { name: 'paladin', hp: 480, damage: 90 },
  { name: 'ranger', hp: 300, damage: 110 },
  { name: 'druid', hp: 260, damage: 40 },
];
const [PALADIN, RANGER, DRUID, HYDRA] = [0, 1, 2, 3];
const [LIGHTNING, HEALING, SPELL_COST] = [210, 190, 10];

/** The hydra shows what it will do a round ahead. A maul hits one hero, a sweep all, and a roar adds to later blows. */
const intents = ['maul', 'sweep', 'roar'] as const;
const intentWeights = [5, 3, 2];
const MOST_FURY = 5;

export default defineGame({
  name: 'boss',
  description: 'A paladin, a ranger and a druid against a hydra. Too large to solve: simulate it.',
  params: v.object({
    bossHp: v.optional(whole(1, 100_000), 3000),
    bossDamage: v.optional(whole(0, 10_000), 200),
    mana: v.optional(whole(0, 1000), 60),
    /** Every amount varies by up to this share, either way. */
    spread: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), 0.2),
  }),

  spec({ bossHp, bossDamage, mana, spread }) {
    const state = {
      hp: array(heroes.length, int(0, 480)),
      mana: int(0, mana),
      shielded: bool(),
      actor: int(PALADIN, HYDRA),
      boss: int(1, bossHp),
      marks: int(0, 3),
      fury: int(0, MOST_FURY),
      intent: oneOf(...intents),
    };
    type State = StateOf<typeof state>;

    const around = (turn: Turn, mean: number) =>
      turn.roll(Math.round(mean * (1 - spread)), Math.round(mean * (1 + spread)));
    const canCast = (s: State) => s.actor === DRUID && s.mana >= SPELL_COST;

    /** The first hero standing from this one on, or else the hydra. */
    function nextActor(s: State, hero: number): number {
      while (hero < HYDRA && s.hp[hero] === 0) hero++;
      return hero;
    }

    /** A hit uses up one of the ranger's marks, if there is one, for half as much again. */
    function strike(s: State, turn: Turn, damage: number): void {
      s.boss -= around(turn, s.marks > 0 ? 1.5 * damage : damage);
      if (s.marks > 0) s.marks--;
    }

    function wound(s: State, turn: Turn, hero: number, share: number): void {
      const damage = bossDamage * share * (1 + s.fury / 5) * (s.shielded ? 0.5 : 1);
      if (s.hp[hero] > 0) s.hp[hero] = Math.max(0, s.hp[hero] - around(turn, damage));
    }

    function hydraActs(s: State, turn: Turn): void {
      s.actor = nextActor(s, s.actor + 1);
      if (s.actor !== HYDRA) return;
      if (s.intent === 'roar') s.fury = Math.min(MOST_FURY, s.fury + 1);
      if (s.intent !== 'maul') return;
      // A blow that is aimed at a fallen hero lands on the first one standing.
      const aim = turn.roll(PALADIN, DRUID);
      wound(s, turn, s.hp[aim] > 0 ? aim : nextActor(s, PALADIN), 1);
    }

    const sweep = (hero: number) => (s: State, turn: Turn) => {
      if (s.actor === HYDRA && s.intent === 'sweep') wound(s, turn, hero, 0.45);
    };

    function startRound(s: State, turn: Turn): void {
      if (s.actor !== HYDRA) return;
      s.intent = turn.pick(intents, intentWeights);
      s.shielded = false;
      s.actor = nextActor(s, PALADIN);
    }

    return defineSpec({
      objective: 'winChance',
      chance: true,
      state,
      start: {
        hp: heroes.map(({ hp }) => hp),
        mana,
        shielded: false,
        actor: PALADIN,
        boss: bossHp,
        marks: 0,
        fury: 0,
        intent: 'maul',
      },
      actions: {
        attack: { apply: (s, turn) => strike(s, turn, heroes[s.actor].damage) },
        shield: {
          when: (s) => s.actor === PALADIN,
          apply(s) {
            s.shielded = true;
          },
        },
        mark: {
          when: (s) => s.actor === RANGER,
          apply(s) {
            s.marks = 3;
          },
        },
        lightning: {
          when: canCast,
          apply(s, turn) {
            s.mana -= SPELL_COST;
            strike(s, turn, LIGHTNING);
          },
        },
        heal: each([PALADIN, RANGER, DRUID], {
          label: (_, hero) => `heal ${heroes[hero].name}`,
          when: (s, hero) => canCast(s) && s.hp[hero] > 0 && s.hp[hero] < heroes[hero].hp,
          apply(s, hero, turn) {
            s.mana -= SPELL_COST;
            s.hp[hero] = Math.min(heroes[hero].hp, s.hp[hero] + around(turn, HEALING));
          },
        }),
      },
      afterAction: [hydraActs, sweep(PALADIN), sweep(RANGER), sweep(DRUID), startRound],
      won: (s) => s.boss <= 0,
      lost: (s) => s.hp[PALADIN] + s.hp[RANGER] + s.hp[DRUID] === 0,
    });
  },
});

// A run of fights up a tower, with a reward after each. One reward is too strong. Shows `turnwise explain --simulate`.
import { array, bool, defineGame, defineSpec, each, int, type StateOf, type Turn } from 'turnwise';
import * as v from 'valibot';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** One for each floor. A foe strikes `blows` times a turn. */
const foes = [
  { name: 'rat', hp: 14, damage: 4, blows: 1 },
  { name: 'bats', hp: 20, damage: 3, blows: 2 },
  { name: 'guard', hp: 26, damage: 7, blows: 1 },
  { name: 'wolves', hp: 30, damage: 4, blows: 3 },
  { name: 'ogre', hp: 38, damage: 10, blows: 1 },
  { name: 'sorcerer', hp: 46, damage: 6, blows: 2 },
];
const rewards = ['whetstone', 'plate', 'fang', 'potion'];
const [WHETSTONE, PLATE, FANG, POTION] = [0, 1, 2, 3];

export default defineGame({
  name: 'ascent',
  description: 'Six fights in a row, with a choice of rewards between them. Too large to solve: simulate it.',
  params: v.object({
    floors: v.optional(whole(1, foes.length), foes.length),
    hp: v.optional(whole(1, 1000), 50),
    /** What each whetstone adds to a hit, each plate takes off a blow, each fang heals a hit, and a potion heals. */
    whetstone: v.optional(whole(0, 100), 3),
    plate: v.optional(whole(0, 100), 3),
    fang: v.optional(whole(0, 100), 2),
    potion: v.optional(whole(0, 1000), 25),
  }),

  spec({ floors, hp, whetstone, plate, fang, potion }) {
    const state = {
      floor: int(1, floors),
      hp: int(1, hp),
      foe: int(0, 46),
      /** The foe has wound up, and its next blows are doubled. */
      wound: bool(),
      owned: array(rewards.length, int(0, floors)),
      /** Between fights, the two rewards on offer. */
      offer: array(rewards.length, bool()),
    };
    type State = StateOf<typeof state>;
    const isFighting = (s: State) => s.foe > 0;

    function hit(s: State, damage: number): void {
      s.foe = Math.max(0, s.foe - damage - whetstone * s.owned[WHETSTONE]);
      s.hp = Math.min(hp, s.hp + fang * s.owned[FANG]);
    }

    function foeActs(s: State, turn: Turn, share: number): void {
      const { damage, blows } = foes[s.floor - 1];
      const blow = (s.wound ? 2 : 1) * damage + turn.roll(-1, 1) - plate * s.owned[PLATE];
      s.hp -= blows * Math.floor(share * Math.max(0, blow));
      s.wound = !s.wound && turn.chance(0.3);
    }

    /** The foe strikes back or, if it has fallen, leaves its rewards. */
    function answer(s: State, turn: Turn): void {
      if (isFighting(s)) foeActs(s, turn, 1);
      else s.offer = turn.draw([1, 1, 1, 1], 2).map((count) => count > 0);
    }

    return defineSpec({
      objective: 'winChance',
      chance: true,
      state,
      start: { floor: 1, hp, foe: foes[0].hp, wound: false, owned: [0, 0, 0, 0], offer: [false, false, false, false] },
      actions: {
        strike: { when: isFighting, apply: [(s, turn) => hit(s, turn.roll(6, 9)), answer] },
        lunge: { when: isFighting, apply: [(s, turn) => (turn.chance(0.55) ? hit(s, 14) : undefined), answer] },
        parry: {
          when: (s) => isFighting(s) && s.wound,
          apply(s, turn) {
            foeActs(s, turn, 0.25);
          },
        },
        drink: {
          when: (s) => isFighting(s) && s.owned[POTION] > 0,
          apply(s) {
            s.owned[POTION]--;
            s.hp = Math.min(hp, s.hp + potion);
          },
        },
        take: each(rewards, {
          when: (s, reward) => s.offer[rewards.indexOf(reward)],
          apply(s, reward) {
            s.owned[rewards.indexOf(reward)]++;
            s.offer.fill(false);
            s.wound = false;
            s.foe = foes[s.floor++].hp;
          },
        }),
      },
      won: (s) => s.floor === floors && s.foe === 0,
      lost: (s) => s.hp <= 0,
    });
  },
});

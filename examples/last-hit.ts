// Last Hit, from Google Code Jam 2014, round 3. Shows 'maxScore' with `turn.gain`, and a smaller game with the same value.
//
// You and a tower take turns to shoot. You may pass or hit any monster; the tower hits the first one alive. Only your
// kills pay. Storing every monster's life would be hopeless with 100 of them. But an early shot at a later monster is
// as good as a shot saved until that monster is first, so the state is one monster's life and the shots saved.
import { defineGame, defineSpec, int } from 'turnwise';
import * as v from 'valibot';

const MAX = 1_000_000;
const amount = (min: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(MAX));

export default defineGame({
  name: 'last-hit',
  description: 'Time your shots between those of a tower, and collect the most gold.',
  params: v.object({
    damage: v.optional(amount(1), 25),
    towerDamage: v.optional(amount(1), 60),
    monsters: v.optional(
      v.pipe(v.array(v.object({ life: amount(1), gold: amount(0) })), v.minLength(1), v.maxLength(10_000)),
      [
        { life: 110, gold: 40 },
        { life: 50, gold: 70 },
        { life: 180, gold: 30 },
        { life: 120, gold: 90 },
      ],
    ),
  }),

  spec({ damage, towerDamage, monsters }) {
    const lives = monsters.map((monster) => monster.life);
    const towerShots = lives.reduce((sum, life) => sum + Math.ceil(life / towerDamage), 0);

    return defineSpec({
      objective: 'maxScore',
      state: { monster: int(0, monsters.length - 1), life: int(1, Math.max(...lives)), shots: int(0, towerShots + 1) },
      start: { monster: 0, life: lives[0], shots: 1 },
      actions: {
        shoot: {
          when: (s) => s.shots > 0,
          apply(s, turn) {
            s.shots--;
            s.life -= damage;
            if (s.life <= 0) turn.gain(monsters[s.monster].gold);
          },
        },
        wait: {
          apply(s) {
            s.shots++;
            s.life -= towerDamage;
          },
        },
      },
      afterAction(s) {
        if (s.life > 0) return;
        s.monster++;
        s.life = lives[s.monster] ?? 0;
      },
      ended: (s) => s.monster === monsters.length,
    });
  },

  judge: {
    *cases(input) {
      for (let left = input.int('the number of cases', 0, MAX); left > 0; left--) {
        yield {
          damage: input.int('your damage', 1, MAX),
          towerDamage: input.int("the tower's damage", 1, MAX),
          monsters: Array.from({ length: input.int('the number of monsters', 1, 10_000) }, () => ({
            life: input.int("a monster's life", 1, MAX),
            gold: input.int("a monster's gold", 0, MAX),
          })),
        };
      }
    },
    answer: (verdict, number) => `Case #${number}: ${verdict.status === 'solved' ? verdict.value : 'IMPOSSIBLE'}`,
  },
});

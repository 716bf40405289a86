// Play the Dragon, from Google Code Jam 2017, round 1A. Shows `prefer`, and a cap that makes an endless game finite.
import { defineGame, defineSpec, int } from 'turnwise';
import * as v from 'valibot';

const MAX = 1_000_000_000;
const amount = (min: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(MAX));

export default defineGame({
  name: 'play-the-dragon',
  description: 'Attack, buff, cure or debuff, and defeat the knight in the fewest turns.',
  params: v.object({
    life: v.optional(amount(1), 30),
    power: v.optional(amount(1), 2),
    knightLife: v.optional(amount(1), 60),
    knightPower: v.optional(amount(1), 14),
    buff: v.optional(amount(0), 3),
    debuff: v.optional(amount(0), 4),
  }),

  spec: ({ life, power, knightLife, knightPower, buff, debuff }) =>
    defineSpec({
      // With an edge in any one field, the same moves win at least as soon.
      state: {
        life: int(1, life, { prefer: 'more' }),
        power: int(1, knightLife, { prefer: 'more' }),
        knightLife: int(1, knightLife, { prefer: 'less' }),
        knightPower: int(0, knightPower, { prefer: 'less' }),
      },
      // The rules put no limit on power, but more than kills in one blow is of no use.
      start: { life, power: Math.min(knightLife, power), knightLife, knightPower },
      actions: {
        attack: {
          apply(s) {
            s.knightLife -= s.power;
          },
        },
        buff: {
          apply(s) {
            s.power = Math.min(knightLife, s.power + buff);
          },
        },
        cure: {
          apply(s) {
            s.life = life;
          },
        },
        debuff: {
          apply(s) {
            s.knightPower = Math.max(0, s.knightPower - debuff);
          },
        },
      },
      afterAction(s) {
        s.life -= s.knightPower;
      },
      won: (s) => s.knightLife <= 0,
      lost: (s) => s.life <= 0,
    }),

  judge: {
    *cases(input) {
      for (let left = input.int('the number of cases', 0, MAX); left > 0; left--) {
        yield {
          life: input.int("the dragon's life", 1, MAX),
          power: input.int("the dragon's power", 1, MAX),
          knightLife: input.int("the knight's life", 1, MAX),
          knightPower: input.int("the knight's power", 1, MAX),
          buff: input.int('the buff', 0, MAX),
          debuff: input.int('the debuff', 0, MAX),
        };
      }
    },
    answer: (verdict, number) => `Case #${number}: ${verdict.status === 'solved' ? verdict.value : 'IMPOSSIBLE'}`,
  },
});

// Yeetzhee, from Google Kick Start 2020, round F. Shows an expected cost, free moves, and loops with chance.
//
// Roll dice one at a time, each as often as you like, until equal faces form groups of the wanted sizes.
import { array, defineGame, defineSpec, int } from 'turnwise';
import * as v from 'valibot';

const count = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(100));

const NONE = -1;

export default defineGame({
  name: 'yeetzhee',
  description: 'Roll groups of equal dice, such as a full house, in the fewest rolls on average.',
  params: v.pipe(
    v.object({ sides: v.optional(count, 6), groups: v.optional(v.pipe(v.array(count), v.minLength(1)), [3, 2]) }),
    v.check(
      ({ sides, groups }) => groups.length <= sides,
      ({ input }) => `${input.groups.length} groups need as many faces, but sides is ${input.sides}`,
    ),
  ),

  spec({ sides, groups }) {
    const wanted = [...groups].sort((a, b) => b - a);

    return defineSpec({
      chance: true,
      // Faces are interchangeable, so `kept` holds only the sizes of the groups, largest first.
      // `die` is the group that the die on the table would join.
      state: { kept: array(wanted.length, int(0, wanted[0])), die: int(NONE, wanted.length - 1) },
      start: { kept: wanted.map(() => 0), die: NONE },
      actions: {
        roll: {
          when: (s) => s.die === NONE,
          apply(s, turn) {
            const face = turn.roll(0, sides - 1);
            // Of equal groups the first grows, which keeps them in order. A die that fits nowhere is picked up again.
            const group = s.kept.indexOf(face < wanted.length ? s.kept[face] : 0);
            if (group !== NONE && s.kept[group] < wanted[group]) s.die = group;
          },
        },
        keep: {
          when: (s) => s.die !== NONE,
          cost: 0,
          apply(s) {
            s.kept[s.die]++;
            s.die = NONE;
          },
        },
        discard: {
          when: (s) => s.die !== NONE,
          cost: 0,
          apply(s) {
            s.die = NONE;
          },
        },
      },
      won: (s) => s.kept.every((size, group) => size === wanted[group]),
    });
  },
});

// Magical Well of Lilies, from Google Kick Start 2022, round H. Shows costs, and several moves merged into one.
//
// One coin buys a lily. For four, the well notes how many you have, and for two it gives you that many again. A note
// is best used at once, so "take a note, then use it k times" is one move, and the note need not be in the state.
import { defineGame, defineSpec, each, int } from 'turnwise';
import * as v from 'valibot';

const MAX_LILIES = 1_000_000;

export default defineGame({
  name: 'well-of-lilies',
  description: 'Draw an exact number of lilies from the well for the fewest coins.',
  params: v.object({
    lilies: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_LILIES)), 2027),
  }),

  spec({ lilies }) {
    return defineSpec({
      state: { basket: int(0, lilies) },
      start: { basket: 0 },
      actions: {
        draw: {
          apply(s) {
            s.basket++;
          },
        },
        // Counting the moves that fit is far quicker than testing all of them with `when`.
        multiply: each((s) => (s.basket > 0 ? Math.floor(lilies / s.basket) - 1 : 0), {
          label: (_, extraUses) => `multiply ${2 + extraUses}`,
          cost: (_, extraUses) => 6 + 2 * extraUses,
          apply(s, extraUses) {
            s.basket *= 2 + extraUses;
          },
        }),
      },
      won: (s) => s.basket === lilies,
    });
  },

  judge: {
    *cases(input) {
      for (let left = input.int('the number of cases', 0, 1e9); left > 0; left--) {
        yield { lilies: input.int('the number of lilies', 0, MAX_LILIES) };
      }
    },
    answer: (verdict, number) => `Case #${number}: ${verdict.status === 'solved' ? verdict.value : 'IMPOSSIBLE'}`,
  },
});

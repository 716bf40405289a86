// A wraith is weak to one element, and the mage must find out which. Shows `view` for one player.
import { defineGame, defineSpec, each, int, oneOf } from 'turnwise';

const ELEMENTS = ['fire', 'frost', 'spark'] as const;

export default defineGame({
  name: 'secret-weakness',
  description: 'A boss that must be probed. A hard hit is only a clue to its weakness, and to be sure costs a turn.',
  params: { wraithHp: 16, turns: 5 },

  spec: ({ wraithHp, turns }) =>
    defineSpec({
      objective: 'winChance',
      chance: true,
      state: {
        weakness: oneOf('?', ...ELEMENTS),
        known: oneOf('?', ...ELEMENTS),
        wraith: int(1, wraithHp),
        turns: int(1, turns),
      },
      start: { weakness: '?', known: '?', wraith: wraithHp, turns },
      // The secret is rolled in play. One that stood in `start` would be part of the rules, which the mage knows.
      beforeAction(s, turn) {
        if (s.weakness === '?') s.weakness = turn.pick(ELEMENTS);
      },
      actions: {
        cast: each(ELEMENTS, {
          apply(s, element, turn) {
            s.wraith -= element === s.weakness ? turn.roll(2, 6) : turn.roll(1, 3);
          },
        }),
        study: {
          when: (s) => s.known === '?',
          apply(s) {
            s.known = s.weakness;
          },
        },
      },
      afterAction(s) {
        s.turns--;
      },
      won: (s) => s.wraith <= 0,
      lost: (s) => s.turns === 0,
      view(s) {
        s.weakness = '?';
      },
    }),
});

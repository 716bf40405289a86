import { array, defineSpec, each, int, oneOf } from '@turnwise/core';

/** A coin lies under one of the cups, and there are so many tries. */
export const cups = (count = 4, tries = 3) =>
  defineSpec({
    objective: 'winChance',
    chance: true,
    state: { coin: int(-1, count - 1), tries: int(0, tries), found: int(0, 1) },
    start: { coin: -1, tries, found: 0 },
    beforeAction(s, turn) {
      if (s.coin < 0) s.coin = turn.roll(0, count - 1);
    },
    actions: {
      lift: each(count, {
        apply(s, cup) {
          s.tries--;
          s.found = Number(cup === s.coin);
        },
      }),
    },
    won: (s) => s.found === 1,
    lost: (s) => s.tries === 0,
    view(s) {
      s.coin = -1;
    },
  });

/** The player knows whether its card is high, and may bet 1 into a pot of 2. It bluffs a third of the time, for 1/3. */
export const bluff = defineSpec({
  objective: 'maxScore',
  chance: true,
  state: { card: oneOf('?', 'low', 'high'), said: array(2, oneOf('', 'yes', 'no')) },
  start: { card: '?', said: ['', ''] },
  beforeAction(s, turn) {
    if (s.card === '?') s.card = turn.pick(['low', 'high']);
  },
  isOpponentTurn: (s) => s.said[0] === 'yes',
  actions: {
    say: each(['yes', 'no'], {
      apply(s, word) {
        s.said[s.said[0] ? 1 : 0] = word;
      },
    }),
  },
  ended: (s) => s.said[0] === 'no' || s.said[1] !== '',
  score: (s) => (s.said[1] === 'no' ? 1 : (s.card === 'high' ? 1 : -1) * (s.said[1] ? 2 : 1)),
  view(s, side) {
    if (side === 1) s.card = '?';
  },
});

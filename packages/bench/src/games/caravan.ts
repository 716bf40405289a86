// A trader has twenty days and room for six crates. Each day the three prices wander.
import { array, defineSpec, each, int } from 'turnwise';

const [DAYS, ROOM] = [20, 6];

export default defineSpec({
  objective: 'maxScore',
  chance: true,
  state: { day: int(0, DAYS), prices: array(3, int(1, 30)), crates: array(3, int(0, ROOM)) },
  start: { day: 0, prices: [8, 12, 16], crates: [0, 0, 0] },
  actions: {
    wait: { apply() {} },
    buy: each(3, {
      when: ({ crates }) => crates[0] + crates[1] + crates[2] <= ROOM - 2,
      apply(s, good, turn) {
        s.crates[good] += 2;
        turn.gain(-2 * s.prices[good]);
      },
    }),
    sell: each(3, {
      when: (s, good) => s.crates[good] > 0,
      apply(s, good, turn) {
        turn.gain(s.crates[good] * (s.prices[good] - 1));
        s.crates[good] = 0;
      },
    }),
  },
  afterAction(s, turn) {
    s.day++;
    for (let good = 0; good < 3; good++) {
      const pull = Math.trunc((8 + 4 * good - s.prices[good]) / 3);
      s.prices[good] = Math.max(1, Math.min(30, s.prices[good] + pull + turn.roll(-2 - good, 2 + good)));
    }
  },
  ended: (s) => s.day === DAYS,
});

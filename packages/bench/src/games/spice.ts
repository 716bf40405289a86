import { defineSpec, each, int } from 'turnwise';
import { sized } from '../sized';

const LOAD = 60;

/** A trader buys spice each morning at a price that drifts, and sells to as many customers as the dice bring. */
export default sized('spice', (days) =>
  defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { day: int(0, days - 1), stock: int(0, LOAD), price: int(2, 12), fame: int(0, 3) },
    start: { day: 0, stock: 0, price: 7, fame: 0 },
    actions: {
      buy: each([0, 4, 8, 16], {
        when: (s, sacks) => s.stock + sacks <= LOAD,
        apply(s, sacks, turn) {
          s.stock += sacks;
          turn.gain(-sacks * s.price);
        },
      }),
      advertise: {
        when: (s) => s.fame < 3,
        apply(s, turn) {
          s.fame++;
          turn.gain(-10);
        },
      },
    },
    afterAction: [
      (s, turn) => {
        const customers = turn.dice(2, 4) + 2 * s.fame;
        const sold = Math.min(s.stock, customers);
        if (sold < customers) s.fame = Math.max(0, s.fame - 1);
        s.stock -= sold;
        turn.gain(11 * sold);
      },
      (s, turn) => {
        s.price = Math.max(2, Math.min(12, s.price + turn.roll(-2, 2)));
        s.day++;
      },
    ],
    ended: (s) => s.day === days,
  }),
);

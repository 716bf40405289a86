import { array, defineSpec, each, int } from 'turnwise';
import { sized, upTo } from '../sized';

const GATES = 4;
const ARROWS = 40;

/** Heavier rules, as real battles have: each move plays out a volley of arrows, one by one, against four gates. */
export default sized('siege', (strength) =>
  defineSpec({
    state: { gates: array(GATES, int(0, strength)), wind: int(0, 6) },
    start: { gates: upTo(GATES).fill(strength), wind: 0 },
    actions: {
      volley: each(GATES, {
        when: (s, gate) => s.gates[gate] > 0,
        apply(s, gate) {
          // Every gate still standing shelters the others, so a move depends on the whole state, and fits no table.
          let harm = (s.gates[0] + s.gates[1] + s.gates[2] + s.gates[3]) / strength;
          for (let arrow = 1; arrow <= ARROWS; arrow++) {
            const drift = ((arrow * (s.wind + 3) + s.gates[gate]) % 11) - 5;
            harm += 1 / Math.sqrt(1 + drift * drift + harm);
          }
          s.gates[gate] = Math.max(0, s.gates[gate] - 1 - (Math.floor(harm * 10) % 2));
          s.wind = (s.wind * 3 + gate + 1) % 7;
        },
      }),
    },
    won: (s) => s.gates.every((gate) => gate === 0),
    bound: (s) => s.gates.reduce((sum, gate) => sum + Math.ceil(gate / 2), 0),
  }),
);

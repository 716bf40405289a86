import { array, bool, defineSpec, each } from 'turnwise';
import { sized, upTo } from '../sized';

/** A very wide state: one token walks to the end of each of two corridors of `cells` cells. */
export default sized('corridors', (cells) => {
  return defineSpec({
    state: { lit: array(2, array(cells, bool())) },
    start: { lit: [0, 1].map(() => upTo(cells).map((cell) => cell === 0)) },
    actions: {
      walk: each((s) => s.lit, {
        when: (_, corridor) => !corridor[cells - 1],
        apply(_, corridor) {
          const at = corridor.indexOf(true);
          corridor[at] = false;
          corridor[at + 1] = true;
        },
      }),
    },
    won: (s) => s.lit[0][cells - 1] && s.lit[1][cells - 1],
  });
});

import { defineSpec, int } from 'turnwise';
import { sized } from '../sized';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** A random walk from the middle of a square grid to its edge: one large cycle. */
export default sized('walk', (side) =>
  defineSpec({
    chance: true,
    state: { x: int(0, side - 1), y: int(0, side - 1) },
    start: { x: side >> 1, y: side >> 1 },
    actions: {
      stagger: {
        apply(s, turn) {
          const step = turn.pick(STEPS);
          s.x += step[0];
          s.y += step[1];
        },
      },
    },
    won: (s) => Math.min(s.x, s.y) === 0 || Math.max(s.x, s.y) === side - 1,
  }),
);

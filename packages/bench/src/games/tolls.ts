import { defineSpec, int } from 'turnwise';
import { sized } from '../sized';

/** A grid crossed by moves right and up, at prices that add up to the same total on every way. */
export default sized('tolls', (side) => {
  return defineSpec({
    state: { x: int(0, side), y: int(0, side) },
    start: { x: 0, y: 0 },
    actions: {
      right: { when: (s) => s.x < side, cost: (s) => 0.5 + (s.x % 4), apply: (s) => s.x++ },
      up: { when: (s) => s.y < side, cost: (s) => 0.25 + (s.y % 2), apply: (s) => s.y++ },
    },
    won: (s) => s.x === side && s.y === side,
  });
});

import { defineSpec, int } from 'turnwise';
import { sized } from '../sized';

/** One long line of moves. */
export default sized('chain', (length) => {
  return defineSpec({
    state: { at: int(0, length) },
    start: { at: 0 },
    actions: { step: { apply: (s) => s.at++ } },
    won: (s) => s.at === length,
  });
});

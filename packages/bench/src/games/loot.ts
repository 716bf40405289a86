import { defineSpec, int } from 'turnwise';
import { sized, upTo } from '../sized';

/** Draws from a loot table of `items` entries, until `outcomes` have been rolled in all, however long the table is. */
export default sized('loot', (outcomes, items) => {
  const draws = outcomes / items;
  const table = upTo(items);
  const weights = table.map((item) => 1 + (item % 5));
  return defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { drawn: int(0, draws) },
    start: { drawn: 0 },
    actions: {
      draw: {
        apply(s, turn) {
          turn.gain((turn.pick(table, weights) % 5) / draws);
          s.drawn++;
        },
      },
    },
    ended: (s) => s.drawn === draws,
  });
});

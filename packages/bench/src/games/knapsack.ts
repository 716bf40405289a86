import { defineSpec, int } from 'turnwise';
import { sized, upTo } from '../sized';

/** Take or leave each item in turn, for the most worth. Variant 1 also asks for the fewest items. */
export default sized('knapsack', (count, variant) => {
  const items = upTo(count)
    .map((at) => ({ weight: 10 + ((at * 7919) % 53), extra: (at * 104_729) % 17 }))
    .map(({ weight, extra }) => ({ weight, worth: weight + extra }))
    .sort((a, b) => b.worth / b.weight - a.worth / a.weight);
  const room = 12 * count;
  return defineSpec({
    objective: 'maxScore',
    tieBreak: variant === 1 ? 'minCost' : undefined,
    state: { next: int(0, count), room: int(0, room, { prefer: 'more' }) },
    start: { next: 0, room },
    actions: {
      take: {
        when: (s) => items[s.next].weight <= s.room,
        apply(s, turn) {
          turn.gain(items[s.next].worth);
          s.room -= items[s.next++].weight;
        },
      },
      leave: { cost: 0, apply: (s) => s.next++ },
    },
    ended: (s) => s.next === count,
    // No item that is left is worth more for its weight than the next.
    bound: (s) => Math.floor((s.room * items[s.next].worth) / items[s.next].weight),
  });
});

import { array, defineSpec, each, int } from 'turnwise';
import { sized, upTo } from '../sized';

/** Every order of a stack of pancakes, by flips of its top. */
export default sized('pancakes', (count) => {
  return defineSpec({
    state: { stack: array(count, int(0, count - 1)) },
    start: { stack: upTo(count) },
    actions: {
      flip: each(upTo(count).slice(1), {
        apply({ stack }, last) {
          for (let low = 0, high = last; low < high; low++, high--) {
            const pancake = stack[low];
            stack[low] = stack[high];
            stack[high] = pancake;
          }
        },
      }),
    },
    won: () => false,
  });
});

import { array, defineSpec, each, int } from 'turnwise';
import { sized, upTo } from '../sized';

/** The 15-puzzle with no goal, searched up to a number of states. */
export default sized('tiles', () => {
  const neighbours = upTo(16).map((gap) =>
    upTo(16).filter((cell) => Math.abs(cell - gap) === 4 || (Math.abs(cell - gap) === 1 && cell >> 2 === gap >> 2)),
  );
  return defineSpec({
    state: { board: array(16, int(0, 15)), gap: int(0, 15) },
    start: { board: upTo(16), gap: 0 },
    actions: {
      slide: each((s) => neighbours[s.gap], {
        apply(s, cell) {
          s.board[s.gap] = s.board[cell];
          s.board[cell] = 0;
          s.gap = cell;
        },
      }),
    },
    won: () => false,
  });
});

import { array, bool, defineSpec, each } from 'turnwise';
import { sized, upTo } from '../sized';

/** Peg solitaire on the English board. */
export default sized('pegs', () => {
  const holes = upTo(56).filter(
    (cell) => cell % 8 < 7 && (Math.abs((cell % 8) - 3) < 2 || Math.abs((cell >> 3) - 3) < 2),
  );
  const jumps = holes
    .flatMap((cell) => [1, -1, 8, -8].map((step) => [0, 1, 2].map((times) => holes.indexOf(cell + times * step))))
    .filter((line) => !line.includes(-1))
    .map(([from, over, to]) => ({ from, over, to }));
  return defineSpec({
    state: { board: array(holes.length, bool()) },
    start: { board: holes.map((cell) => cell !== 27) },
    actions: {
      jump: each(jumps, {
        when: ({ board }, { from, over, to }) => !board[to] && board[over] && board[from],
        apply({ board }, { from, over, to }) {
          board[from] = board[over] = false;
          board[to] = true;
        },
      }),
    },
    won: () => false,
  });
});

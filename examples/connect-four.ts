// Connect Four on a small board. Shows an opponent, draws and a mirror symmetry.
import { array, defineGame, defineSpec, each, list, oneOf } from 'turnwise';
import * as v from 'valibot';

const size = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(10));

type Board = ('x' | 'o')[][];

/** How many pieces like the one at (x, y) follow it in one direction. */
function run(board: Board, x: number, y: number, dx: number, dy: number): number {
  const piece = board[x][y];
  let length = 0;
  for (x += dx, y += dy; x >= 0 && x < board.length && y >= 0 && y < board[x].length; x += dx, y += dy) {
    if (board[x][y] !== piece) break;
    length++;
  }
  return length;
}

function makesFour(board: Board, x: number, y: number): boolean {
  for (let dy = -1; dy <= 1; dy++) if (run(board, x, y, 1, dy) + run(board, x, y, -1, -dy) >= 3) return true;
  return run(board, x, y, 0, -1) >= 3;
}

/** Orders columns by height, then by their lowest differing piece. */
function compare(a: Board[number], b: Board[number]): number {
  if (a.length !== b.length) return a.length - b.length;
  for (let y = 0; y < a.length; y++) if (a[y] !== b[y]) return a[y] === 'x' ? -1 : 1;
  return 0;
}

export default defineGame({
  name: 'connect-four',
  description:
    'Four in a row on a small board. The value is 1 if the first player wins, -1 if the second, 0 if neither.',
  params: v.object({ width: v.optional(size, 4), height: v.optional(size, 4) }),

  spec({ width, height }) {
    // The middle columns are the best to try first. The order also suits the mirror, which would reverse a plain one.
    const offCentre = (x: number) => Math.abs(2 * x - (width - 1));
    const columns = [...Array(width).keys()].sort((a, b) => offCentre(a) - offCentre(b));
    const rows = [...Array(height).keys()].reverse();

    return defineSpec({
      objective: 'maxScore',
      state: {
        board: array(width, list(height, oneOf('x', 'o'))),
        mover: oneOf('x', 'o'),
        winner: oneOf(null, 'x', 'o'),
      },
      start: { board: Array.from({ length: width }, () => []), mover: 'x', winner: null },
      isOpponentTurn: (s) => s.mover === 'o',
      actions: {
        drop: each(columns, {
          when: (s, x) => s.board[x].length < height,
          apply(s, x) {
            s.board[x].push(s.mover);
            if (makesFour(s.board, x, s.board[x].length - 1)) s.winner = s.mover;
            s.mover = s.mover === 'x' ? 'o' : 'x';
          },
        }),
      },
      // Defeat is an ending with a score, and not `lost`, so that a lost game still has a value and a policy.
      ended: (s) => s.winner !== null || s.board.every((column) => column.length === height),
      score: (s) => (s.winner === null ? 0 : s.winner === 'x' ? 1 : -1),
      // No game is worth more than a win or less than a defeat, so a search can stop at the first that it finds.
      bound: () => 1,
      guarantee: () => -1,
      // A board and its mirror image are worth the same: keep whichever comes first.
      canonical({ board }) {
        let order = 0;
        for (let x = 0; order === 0 && 2 * x < width - 1; x++) order = compare(board[x], board[width - 1 - x]);
        if (order > 0) board.reverse();
      },
      render: (s) => rows.map((y) => s.board.map((column) => column[y] ?? '.').join(' ')).join('\n'),
    });
  },
});

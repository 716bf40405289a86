// 2048 on a board of three by three. A cell holds the exponent of its tile, or 0.
import { array, defineSpec, each, int } from 'turnwise';

const CELLS = [...Array(9).keys()];
/** For each direction: the first cell of each line, and the step along it. */
const WAYS = [
  { name: 'left', firsts: [0, 3, 6], step: 1 },
  { name: 'right', firsts: [2, 5, 8], step: -1 },
  { name: 'up', firsts: [0, 1, 2], step: 3 },
  { name: 'down', firsts: [6, 7, 8], step: -3 },
];

const follows = (tile: number, ahead: number): boolean => tile > 0 && (ahead === 0 || ahead === tile);
const canSlide = (board: readonly number[], { firsts, step }: (typeof WAYS)[number]): boolean =>
  firsts.some((at) => follows(board[at + step], board[at]) || follows(board[at + 2 * step], board[at + step]));

export default defineSpec({
  objective: 'maxScore',
  chance: true,
  state: { board: array(9, int(0, 11)) },
  start: { board: CELLS.map(() => 0) },
  beforeAction({ board }, turn) {
    const empty = CELLS.filter((cell) => board[cell] === 0);
    board[empty[turn.roll(0, empty.length - 1)]] = turn.chance(0.1) ? 2 : 1;
  },
  actions: {
    slide: each(WAYS, {
      when: (s, way) => canSlide(s.board, way),
      apply({ board }, { firsts, step }, turn) {
        for (const first of firsts) {
          let end = first;
          for (let from = first + step; from !== first + 3 * step; from += step) {
            const tile = board[from];
            if (tile === 0) continue;
            board[from] = 0;
            if (board[end] === tile) {
              turn.gain(2 ** ++board[end]);
              end += step;
              continue;
            }
            if (board[end] > 0) end += step;
            board[end] = tile;
          }
        }
      },
    }),
  },
  ended: ({ board }) => !board.includes(0) && !WAYS.some((way) => canSlide(board, way)),
});

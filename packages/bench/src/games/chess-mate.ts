// The side to move mates in so many moves, by the rules of chess.js. A position is its FEN.
import { Chess } from 'chess.js';
import { bool, defineGame, defineSpec, each, int, opaque } from 'turnwise';

/** Each legal move's name, which ends in # if it mates, and then the position that it leads to. */
export const movesIn = (fen: string): string[] =>
  new Chess(fen).moves({ verbose: true }).map(({ san, after }) => `${san}|${after}`);

export default defineGame({
  name: 'chess-mate',
  params: { fen: 'r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1', moves: 3 },
  spec: ({ fen, moves }) =>
    defineSpec({
      objective: 'winChance',
      state: { fen: opaque<string>(), plies: int(1, 2 * moves - 1), isMate: bool() },
      start: { fen, plies: 2 * moves - 1, isMate: false },
      actions: {
        move: each((s) => movesIn(s.fen), {
          label: (_, move) => move.split('|')[0],
          apply: (s, move) =>
            Object.assign(s, { fen: move.split('|')[1], plies: s.plies - 1, isMate: move.includes('#') }),
        }),
      },
      isOpponentTurn: (s) => s.plies % 2 === 0,
      won: (s) => s.isMate && s.plies % 2 === 0,
      lost: (s) => s.isMate || s.plies === 0 || (s.plies % 2 === 0 && new Chess(s.fen).isStalemate()),
    }),
});

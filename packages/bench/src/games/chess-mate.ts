// The side to move mates in so many moves, by the rules of chess.js. A position is its FEN.
import { Chess } from 'chess.js';
import { defineGame, defineSpec, each, int, opaque } from 'turnwise';

/** Each legal move's name and the position that it leads to. One call of chess.js gives both. */
export const movesIn = (fen: string): string[] =>
  new Chess(fen).moves({ verbose: true }).map(({ san, after }) => `${san}|${after}`);

export default defineGame({
  name: 'chess-mate',
  params: { fen: 'r5rk/5p1p/5R2/4B3/8/8/7P/7K w - - 0 1', moves: 3 },
  spec: ({ fen, moves }) =>
    defineSpec({
      objective: 'winChance',
      state: { fen: opaque<string>(), plies: int(1, 2 * moves - 1) },
      start: { fen, plies: 2 * moves - 1 },
      actions: {
        move: each((s) => movesIn(s.fen), {
          label: (_, move) => move.split('|')[0],
          apply(s, move) {
            s.fen = move.split('|')[1];
            s.plies--;
          },
        }),
      },
      isOpponentTurn: (s) => s.plies % 2 === 0,
      won: (s) => s.plies % 2 === 0 && new Chess(s.fen).isCheckmate(),
      lost: (s) => s.plies === 0 || new Chess(s.fen).isStalemate(),
    }),
});

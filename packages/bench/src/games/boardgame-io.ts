// A boardgame.io game, through its own reducer.
import { createRequire } from 'node:module';
import type { State } from 'boardgame.io';
import { defineGame, defineSpec, each, opaque } from 'turnwise';
import { type Board, threeInARow } from '../foreign/three-in-a-row';

// Its entries are folders, which only `require` and bundlers resolve.
const internal: typeof import('boardgame.io/internal') = createRequire(import.meta.url)('boardgame.io/internal');

export function rulesOf(width: number, height: number) {
  const game = threeInARow(width, height);
  const reducer = internal.CreateGameReducer({ game });
  return {
    start: internal.InitializeGame({ game, numPlayers: 2 }) as State<Board>,
    movesIn: ({ G, ctx }: State<Board>) =>
      game.ai?.enumerate(G, ctx, ctx.currentPlayer) as { move: string; args: unknown[] }[],
    after: (match: State<Board>, { move, args }: { move: string; args: unknown[] }): State<Board> =>
      reducer(match, { type: 'MAKE_MOVE', payload: { type: move, args, playerID: match.ctx.currentPlayer } } as never),
  };
}

export default defineGame({
  name: 'boardgame.io',
  params: { width: 4, height: 4 },
  spec({ width, height }) {
    const { start, movesIn, after } = rulesOf(width, height);
    return defineSpec({
      objective: 'winChance',
      state: { match: opaque<State<Board>>({ key: ({ G, ctx }) => [G, ctx.currentPlayer] }) },
      start: { match: start },
      actions: { play: each((s) => movesIn(s.match), { apply: (s, move) => (s.match = after(s.match, move)) }) },
      isOpponentTurn: (s) => s.match.ctx.currentPlayer === '1',
      won: (s) => s.match.ctx.gameover?.winner === '0',
      lost: (s) => s.match.ctx.gameover !== undefined,
    });
  },
});

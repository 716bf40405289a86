// The 8-puzzle and the 15-puzzle. Shows a `bound`, which turns dijkstra into A* and makes ida-star possible.
import { array, defineGame, defineSpec, each, int } from 'turnwise';
import * as v from 'valibot';

export default defineGame({
  name: 'sliding-puzzle',
  description: 'Slide the tiles into order, with the gap first, in the fewest moves.',
  params: v.object({
    tiles: v.optional(
      v.pipe(
        v.array(v.number()),
        v.check(
          (tiles) => [4, 9, 16, 25].includes(tiles.length),
          ({ input }) => `expected 4, 9, 16 or 25 tiles, row by row, but got ${input.length}`,
        ),
        v.check(
          (tiles) => tiles.every((_, tile) => tiles.includes(tile)),
          ({ input }) => `expected each number from 0 (the gap) to ${input.length - 1} once, but got ${input}`,
        ),
      ),
      [7, 2, 4, 5, 0, 6, 8, 3, 1],
    ),
  }),

  spec({ tiles }) {
    const cells = [...tiles.keys()];
    const side = Math.sqrt(cells.length);
    const rowOf = (cell: number) => Math.floor(cell / side);
    const distance = (a: number, b: number) => Math.abs(rowOf(a) - rowOf(b)) + Math.abs((a % side) - (b % side));

    // Rules run millions of times, so they look up whatever can be worked out beforehand.
    const neighbours = cells.map((cell) => cells.filter((other) => distance(cell, other) === 1));
    const stepsHome = cells.map((tile) => cells.map((cell) => (tile === 0 ? 0 : distance(tile, cell))));

    return defineSpec({
      // `gap` and `steps` follow from `tiles`, so they add no states. Keeping them saves a scan of the board per move.
      state: {
        tiles: array(cells.length, int(0, cells.length - 1)),
        gap: int(0, cells.length - 1),
        steps: int(0, 2 * side * cells.length),
      },
      start: { tiles, gap: tiles.indexOf(0), steps: tiles.reduce((sum, tile, cell) => sum + stepsHome[tile][cell], 0) },
      actions: {
        slide: each((s) => neighbours[s.gap], {
          label: (s, cell) => `slide ${s.tiles[cell]}`,
          apply(s, cell) {
            const tile = s.tiles[cell];
            s.steps += stepsHome[tile][s.gap] - stepsHome[tile][cell];
            s.tiles[s.gap] = tile;
            s.tiles[cell] = 0;
            s.gap = cell;
          },
        }),
      },
      won: (s) => s.steps === 0,
      // The Manhattan distance: a move takes one tile at most one step nearer home.
      bound: (s) => s.steps,
      render: (s) =>
        s.tiles
          .map((tile, cell) => `${cell > 0 && cell % side === 0 ? '\n' : ''}${`${tile || '.'}`.padStart(3)}`)
          .join(''),
    });
  },
});

// A boardgame.io game that knows nothing of Turnwise: three in a row, with pieces that fall.
import type { Game } from 'boardgame.io';

export interface Board {
  columns: string[][];
}

export const threeInARow = (width: number, height: number): Game<Board> => ({
  setup: () => ({ columns: Array.from({ length: width }, () => []) }),
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
  moves: {
    drop({ G, playerID }, column: number) {
      G.columns[column].push(playerID);
    },
  },
  endIf({ G: { columns } }) {
    for (const [x, column] of columns.entries())
      for (const [y, owner] of column.entries()) {
        const runs = (dx: number, dy: number) => [1, 2].every((n) => columns[x + n * dx]?.[y + n * dy] === owner);
        if (runs(1, 0) || runs(0, 1) || runs(1, 1) || runs(1, -1)) return { winner: owner };
      }
    if (columns.every((column) => column.length === height)) return { draw: true };
  },
  ai: {
    enumerate: (G) => G.columns.flatMap((column, x) => (column.length < height ? { move: 'drop', args: [x] } : [])),
  },
});

import { bfs, defineSpec, type Engine, each, int, type SoloSpec } from 'turnwise';

export interface Spot {
  x: number;
  y: number;
}

const directions = [
  { name: 'east', x: 1, y: 0 },
  { name: 'south', x: 0, y: 1 },
  { name: 'west', x: -1, y: 0 },
  { name: 'north', x: 0, y: -1 },
];

/** A walk from `S` to `G`, over grass (`.`) and mud (`~`), and round rocks (`#`). */
export function marsh(map: readonly string[], mudCost: number): SoloSpec<Spot> {
  const ahead = (s: Spot, way: Spot): string => map[s.y + way.y]?.[s.x + way.x] ?? '#';
  return defineSpec({
    state: { x: int(0, map[0].length - 1), y: int(0, map.length - 1) },
    start: spotOf(map, 'S'),
    actions: {
      // #region walk
      walk: each(directions, {
        when: (s, way) => ahead(s, way) !== '#',
        cost: (s, way) => (ahead(s, way) === '~' ? mudCost : 1),
        apply(s, way) {
          s.x += way.x;
          s.y += way.y;
        },
      }),
      // #endregion
    },
    won: (s) => map[s.y][s.x] === 'G',
  });
}

/** BFS for a marsh whose mud costs 1. It would refuse, since it cannot tell that a `cost` function always gives 1. */
export const marshBfs: Engine = { ...bfs, refuses: () => undefined };

/** What it costs to step onto each of these tiles. */
export function priceOf(map: readonly string[], mudCost: number, tiles: readonly Spot[]): number {
  return tiles.reduce((sum, { x, y }) => sum + (map[y][x] === '~' ? mudCost : 1), 0);
}

export function spotOf(map: readonly string[], letter: string): Spot {
  const y = map.findIndex((row) => row.includes(letter));
  return { x: map[y].indexOf(letter), y };
}

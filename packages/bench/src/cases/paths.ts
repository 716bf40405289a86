import { battles, by, type Case, under } from '../case';

const battle = { verb: 'solve', game: 'doraemon' } as const;
const puzzle = { verb: 'solve', game: 'examples/sliding-puzzle' } as const;

/** An 8-puzzle, and Korf's boards 12 and 9. */
export const boards = by(
  'tiles',
  [
    [7, 2, 4, 5, 0, 6, 8, 3, 1],
    [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15],
    [3, 14, 9, 11, 5, 4, 8, 2, 13, 12, 6, 7, 10, 1, 15, 0],
  ],
  [26, 45, 46],
);

export const paths: readonly Case[] = [
  {
    name: 'bfs, battle',
    ...battle,
    options: { hints: false },
    sizes: battles([60, 14], [2000, 150], [8000, 250]),
    rivals: { 'tuned C++': { cpp: 'battle' } },
  },
  {
    name: 'bfs, battle, against TypeScript',
    ...battle,
    options: { hints: false },
    sizes: [undefined, ...battles([1000, 100])],
    rivals: {
      'abstract-astar': { script: 'abstractAstar', isSlow: true },
      'plain Immer': { script: 'immer', isSlow: true },
    },
  },
  {
    name: 'bfs, huge battle',
    ...battle,
    options: { hints: false },
    sizes: [undefined, undefined, ...battles([20_000, 400])],
    rivals: { 'tuned C++': { cpp: 'huge-battle' } },
    isSlow: true,
  },
  {
    name: 'dijkstra, battle',
    ...battle,
    options: { hints: false, engine: 'dijkstra' },
    sizes: battles([60, 14], [700, 90], [2000, 150]),
    rivals: { bfs: under({ engine: 'bfs' }) },
  },
  {
    name: 'dp, battle',
    ...battle,
    options: { hints: false, engine: 'dp' },
    sizes: battles([60, 14], [170, 25], [550, 65]),
    rivals: { bfs: under({ engine: 'bfs' }) },
  },
  {
    name: 'dijkstra, battle, both hints',
    ...battle,
    sizes: battles([60, 14], [20_000, 400], [200_000, 1300]),
    rivals: {
      'abstract-astar with the bound': { script: 'abstractAstarWithBound', isSlow: true },
      'bound alone': under({ hints: ['bound'] }, true),
      'prefer alone': under({ hints: ['prefer'] }, true),
    },
  },
  {
    name: 'dijkstra, tolls (fractional costs)',
    verb: 'solve',
    game: 'tolls',
    sizes: by('size', [20, 640, 2000], [55, 1760, 5500]),
  },
  { name: 'dijkstra, 15-puzzle, bound', ...puzzle, sizes: boards },
  { name: 'ida-star, 15-puzzle, bound', ...puzzle, options: { engine: 'ida-star' }, sizes: boards },
  { name: 'beam, 15-puzzle, bound', ...puzzle, options: { engine: 'beam' }, sizes: boards },
  {
    name: 'dp, one long chain',
    verb: 'value',
    game: 'chain',
    options: { engine: 'dp' },
    sizes: by('size', [100, 2e5, 2e6], [100, 2e5, 2e6]),
  },
];

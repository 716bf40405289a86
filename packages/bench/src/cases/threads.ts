import { battles, by, byOption, type Case, under } from '../case';

const onTwo = (options = {}) =>
  ({ options: { threads: 2, ...options }, rivals: { 'one thread': under({ threads: 1 }) }, byClock: true }) as const;

export const threads: readonly Case[] = [
  {
    name: 'bfs left to choose, raid (its moves are looked up)',
    verb: 'solveOnThreads',
    game: 'raid',
    ...onTwo({ threads: undefined }),
    sizes: by('size', [2, 5, 6]),
  },
  {
    name: 'bfs on two threads, siege (heavy rules)',
    verb: 'solveOnThreads',
    game: 'siege',
    ...onTwo({ hints: false }),
    sizes: by('size', [3, 15, 27]),
  },
  {
    name: 'beam on two threads, siege',
    verb: 'solveOnThreads',
    game: 'siege',
    ...onTwo({ engine: 'beam', hints: false }),
    sizes: by('size', [3, 9, 16]),
  },
  {
    name: 'bfs left to choose, battle (light rules)',
    verb: 'solveOnThreads',
    game: 'doraemon',
    ...onTwo({ hints: false, threads: undefined }),
    sizes: battles([60, 14], [2000, 150], [8000, 250]),
  },
  {
    name: 'simulate on two threads, random connect four',
    verb: 'simulateOnThreads',
    game: 'examples/connect-four',
    params: { width: 7, height: 6 },
    ...onTwo({ strategy: 'random' }),
    sizes: byOption('runs', [1000, 150_000, 1_500_000]),
  },
  {
    name: 'explore on two threads, connect four',
    verb: 'exploreOnThreads',
    game: 'examples/connect-four',
    ...onTwo(),
    sizes: by('width', [2, 4, 5]),
  },
  {
    name: 'sweep on two workers, party',
    verb: 'sweepOnWorkers',
    game: 'examples/party',
    options: { workers: 2 },
    sizes: ['50..51', '50..53', '50..81'].map((range) => ({ options: { vary: [`bossHp=${range}`] } })),
    rivals: { 'one worker': under({ workers: 1 }) },
    byClock: true,
  },
];

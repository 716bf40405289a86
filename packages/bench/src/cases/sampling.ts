import { byOption, type Case } from '../case';

const FULL_BOARD = { width: 7, height: 6 };

export const sampling: readonly Case[] = [
  {
    name: 'simulate, boss under a rule of thumb',
    verb: 'simulate',
    game: 'examples/boss',
    options: { strategy: 'packages/bench/src/games/boss-strategy.ts' },
    sizes: byOption('runs', [1000, 100_000, 1_000_000]),
    rivals: {
      'a loop round the same rules': { script: 'bossByLoop' },
      'rules and strategy rewritten by hand': { script: 'bossByHand' },
    },
  },
  {
    name: 'simulate, random connect four 7x6',
    verb: 'simulate',
    game: 'examples/connect-four',
    params: FULL_BOARD,
    options: { strategy: 'random' },
    sizes: byOption('runs', [1000, 100_000, 1_000_000]),
  },
  {
    name: 'learn, boss, 10,000 games',
    verb: 'learn',
    game: 'examples/boss',
    options: { runs: 100 },
    sizes: byOption('games', [100, 1000, 10_000]),
  },
  {
    name: 'mcts, simulations of one move in connect four 7x6',
    verb: 'think',
    game: 'examples/connect-four',
    params: FULL_BOARD,
    sizes: byOption('simulations', [1000, 100_000, 1_000_000]),
  },
  {
    name: 'mcts, connect four 7x6 against random play',
    verb: 'simulate',
    game: 'examples/connect-four',
    params: FULL_BOARD,
    options: { strategy: 'mcts', opponent: 'random' },
    sizes: byOption('runs', [1, 10, 100]),
  },
];

import { by, type Case, under } from '../case';

const knapsack = { verb: 'solve', game: 'knapsack' } as const;

export const scores: readonly Case[] = [
  {
    name: 'knapsack, both hints',
    ...knapsack,
    sizes: by('size', [10, 300, 1000]),
    rivals: { dp: under({ engine: 'dp', hints: false }, true) },
  },
];

import { by, byOption, type Case, under } from '../case';

const knapsack = { verb: 'solve', game: 'knapsack' } as const;
const rotation = { verb: 'solve', game: 'examples/rotation' } as const;
const noHints = { 'no hints': under({ hints: false }) };

const PREFERENCES = [
  ['dials', [5, 35, 63]],
  ['troll', [10, 120, 1000]],
  ['cargo', [10, 36, 76]],
  ['workshop', [6, 10, 13]],
  ['market', [6, 28, 80]],
  ['vaults', [10, 80, 250]],
] as const;

export const scores: readonly Case[] = [
  {
    name: 'knapsack, both hints',
    ...knapsack,
    sizes: by('size', [10, 300, 1000]),
    rivals: { dp: under({ engine: 'dp', hints: false }, true) },
  },
  { name: 'knapsack, tieBreak', ...knapsack, params: { variant: 1 }, sizes: by('size', [10, 200, 600]) },
  { name: 'knapsack, beam', ...knapsack, options: { engine: 'beam' }, sizes: by('size', [10, 250, 800]) },
  { name: 'knapsack, ida-star', ...knapsack, options: { engine: 'ida-star' }, sizes: by('size', [10, 56, 68]) },
  { name: 'rotation, prefer', ...rotation, options: { hints: ['prefer'] }, sizes: by('turns', [5, 14, 26]) },
  { name: 'rotation, relaxed', ...rotation, sizes: by('turns', [5, 20, 50]) },
  {
    name: 'rotation, a plan at a limit',
    ...rotation,
    verb: 'plan',
    params: { turns: 50 },
    options: { hints: false },
    sizes: byOption('maxStates', [1000, 200_000, 2_000_000]),
  },
  { name: 'crafting, proven', verb: 'solve', game: 'examples/crafting', sizes: by('cp', [30, 150, 250]) },
  ...PREFERENCES.map(
    ([name, sizes], variant): Case => ({
      name: `prefer, ${name}`,
      verb: 'solve',
      game: 'preferences',
      params: { variant },
      sizes: by('size', sizes),
      rivals: noHints,
    }),
  ),
];

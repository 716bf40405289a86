import { by, type Case, under, type Workload } from '../case';

const board = (width: number, height: number): Partial<Workload> => ({ params: { width, height }, answer: 0 });

export const opponents: readonly Case[] = [
  {
    name: 'alpha-beta, connect four 5x5',
    verb: 'solve',
    game: 'examples/connect-four',
    sizes: [board(4, 3), board(5, 4), board(5, 5)],
    rivals: { dp: under({ engine: 'dp' }, true) },
  },
  {
    name: 'dp, pig to 100 (dice, cycles)',
    verb: 'solve',
    game: 'examples/pig',
    sizes: by('goal', [10, 46, 100], [undefined, undefined, 0.5305927]),
  },
];

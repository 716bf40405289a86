import { byOption, type Case, type Workload } from '../case';

const judged = (game: string, file: NonNullable<Workload['input']>[0], count: number) =>
  ({
    verb: 'judge',
    game,
    sizes: [1, count / 10, count].map((cases): Partial<Workload> => ({ input: [file, cases] })),
    rivals: { 'plain C++': { cpp: game } },
  }) as const;

export const smallSolves: readonly Case[] = [
  { name: 'judge doraemon, long fights', ...judged('doraemon', 'longFights', 10_000) },
  { name: 'judge doraemon, random fights', ...judged('doraemon', 'anyFights', 30_000) },
  { name: 'judge warcraft, weak skills', ...judged('warcraft', 'weakSkills', 10_000) },
  { name: 'judge warcraft, random fights', ...judged('warcraft', 'anySkills', 50_000) },
  {
    name: 'wizard duels, one solve each',
    verb: 'solveMany',
    game: 'examples/aoc-wizard',
    params: { bossLife: 55, bossDamage: 8 },
    sizes: byOption('times', [1, 100, 1000]),
    answer: 953,
  },
  {
    name: 'sweep, battles',
    verb: 'sweep',
    game: 'doraemon',
    sizes: byOption('vary', [['maxHp=1..2'], ['maxHp=1..250', 'enemies=1..4'], ['maxHp=1..250', 'enemies=1..40']]),
  },
];

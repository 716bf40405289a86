import { byOption, type Case, under } from '../case';
import { boards } from './paths';

const rivals = { 'audit: false': under({ audit: false }) };

/** The command has no way to turn the audit off, so these run in the library alone. */
export const audit: readonly Case[] = [
  {
    name: 'audit, sliding puzzle',
    verb: 'value',
    game: 'examples/sliding-puzzle',
    sizes: boards,
    rivals,
  },
  {
    name: 'audit, connect four',
    verb: 'value',
    game: 'examples/connect-four',
    sizes: [3, 4, 5].map((height) => ({ params: { width: 5, height } })),
    rivals,
  },
  {
    name: 'audit, many small battles',
    verb: 'solveMany',
    game: 'doraemon',
    sizes: byOption('times', [1, 10_000, 100_000]),
    rivals: { ...rivals, "audit: 'light'": under({ audit: 'light' }) },
  },
];

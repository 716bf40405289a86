// The workbench's commands. This file loads at every start, so it imports no command's code.
import { type Command, defineCommand } from '../frame/command';
import { UsageError } from '../frame/errors';
import { engineOptions, gameOptions, jsonOption, limitOptions } from '../frame/options';
import { parseCount } from '../frame/quantities';

/** Part `index` of `count`, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

function parseShard(text: string, flag: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`${flag} is "${text}", but must be i/n with i from 1 to n, such as 2/8.`);
}

function countUpTo(most: number): (text: string, flag: string) => number {
  return (text, flag) => {
    const count = parseCount(text, flag);
    if (count >= 1 && count <= most) return count;
    throw new UsageError(`${flag} is "${text}", but must be from 1 to ${most}.`);
  };
}

export const explainOptions = {
  plans: { value: 'N', parse: parseCount, about: 'List the first N optimal plans' },
  strategy: { value: 'FILE', about: 'Value the strategy that this file exports, beside the optimum' },
  opponent: { choices: ['strategy', 'best'], about: "Who makes the opponent's moves against a strategy" },
  ...gameOptions,
  ...limitOptions,
  ...jsonOption,
} as const;

export const sweepOptions = {
  vary: { value: 'KEY=RANGE', repeats: true, about: 'Vary a parameter: hp=10..50, hp=10..50:5 or hp=10,20,40' },
  format: { choices: ['table', 'csv', 'json', 'svg'], about: 'How to print the rows (default: table)' },
  workers: { value: 'N', parse: countUpTo(1024), about: 'Solve on this many threads (default: one a core)' },
  shard: { value: 'I/N', parse: parseShard, about: 'Solve only every Nth point, from the Ith on' },
  ...gameOptions,
  ...engineOptions,
  ...limitOptions,
  ...jsonOption,
} as const;

export const playOptions = {
  seed: { value: 'TEXT', about: 'Make the dice repeatable' },
  bothSides: { about: "Make the opponent's moves too" },
  ...gameOptions,
  ...limitOptions,
} as const;

export const compareOptions = {
  engine: { value: 'ENGINE', repeats: true, about: 'Compare only these: built-in names, files or packages' },
  ...gameOptions,
  ...limitOptions,
  timeLimit: { ...limitOptions.timeLimit, about: 'Stop each run after this long (default: 5s)' },
  ...jsonOption,
} as const;

export const graphOptions = {
  format: { choices: ['dot', 'mermaid'], about: 'The language to print (default: dot)' },
  maxNodes: { value: 'N', parse: countUpTo(10_000), about: 'Draw at most this many states (default: 60)' },
  ...gameOptions,
  ...limitOptions,
} as const;

export const workbenchCommands: readonly Command[] = [
  defineCommand({
    name: 'new',
    args: ['<name>'],
    about: 'Write a small game to start from',
    options: {},
    example: 'new ogre',
    load: () => import('./new'),
  }),
  defineCommand({
    name: 'play',
    args: ['<game>'],
    about: 'Play by hand, with undo, hints, and what each move cost',
    options: playOptions,
    example: 'play doraemon',
    load: () => import('./play'),
  }),
  defineCommand({
    name: 'explain',
    args: ['<game>'],
    about: 'Show how forgiving a game is, and which moves matter',
    options: explainOptions,
    example: 'explain doraemon --plans 3',
    load: () => import('./explain'),
  }),
  defineCommand({
    name: 'sweep',
    args: ['<game>'],
    about: 'Solve every combination of some parameters, and chart the results',
    options: sweepOptions,
    example: 'sweep doraemon --vary maxHp=20..100:5 --vary enemies=5..20',
    load: () => import('./sweep'),
  }),
  defineCommand({
    name: 'compare',
    args: ['<game>'],
    about: 'Run each engine, with hints on and off',
    options: compareOptions,
    example: 'compare doraemon',
    load: () => import('./compare'),
  }),
  defineCommand({
    name: 'graph',
    args: ['<game>'],
    about: 'Print the state graph, with the best line marked',
    options: graphOptions,
    example: 'graph doraemon --format mermaid',
    load: () => import('./graph'),
  }),
];

// The options of each command. This file loads at every start, so it imports no command's code.

import { MOST_THREADS, parseAmount, parseCount, parsePositive } from '../command-line/quantities';
import {
  engineOptions,
  fromOption,
  gameOptions,
  hintOptions,
  jsonOption,
  limitOptions,
  playerOptions,
} from '../command-line/shared-options';
import { UsageError } from '../errors';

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

const threadsOption = {
  threads: {
    value: 'N',
    parse: countUpTo(MOST_THREADS),
    about: 'Use this many threads (default: one a core, once it takes long)',
  },
} as const;

const questionOptions = {
  track: { value: 'FIELD', repeats: true, about: 'Show how this field stands when games end, such as floor' },
  without: { value: 'MOVE', repeats: true, about: 'Never offer this move: an action, or a label such as "take plate"' },
} as const;

export const solveOptions = {
  save: { value: 'FILE', about: 'Write the policy to this .json file, for --strategy or loadPlayer' },
  reach: {
    choices: ['player', 'opponent', 'either', 'all'] as const,
    about: 'With --save: the states to keep (default: either)',
  },
  ...gameOptions,
  ...fromOption,
  ...engineOptions,
  ...threadsOption,
  ...limitOptions,
  ...jsonOption,
};
export const judgeOptions = { set: gameOptions.set, ...fromOption, ...engineOptions, ...limitOptions };
export const checkOptions = { ...gameOptions, ...fromOption, ...limitOptions, ...jsonOption };

/** Those of `explain` that need `--simulate`. */
export const measuringOptions = {
  move: {
    value: 'MOVE',
    repeats: true,
    about: 'Measure the game without this one (default: the 12 most readily taken)',
  },
  ...questionOptions,
  runs: { ...playerOptions.runs, about: 'Play this many games for each figure (default: up to 2000)' },
  seed: playerOptions.seed,
  games: { value: 'N', parse: parseCount, about: 'Let each bot practise this many games' },
  effort: { value: 'N', parse: parsePositive, about: 'Let each bot imagine about this many moves for a decision' },
  maxTurns: playerOptions.maxTurns,
} as const;

export const explainOptions = {
  plans: { value: 'N', parse: parseCount, about: 'List the N best plans, the optimal ones first' },
  strategy: { value: 'FILE', about: 'Value the strategy that this file exports, beside the optimum' },
  opponent: { choices: ['strategy', 'best'], about: "Who makes the opponent's moves against a strategy" },
  simulate: { about: 'Let the bot play and measure the answers, for a game that is too large to solve' },
  ...measuringOptions,
  ...gameOptions,
  ...fromOption,
  ...hintOptions,
  ...limitOptions,
  ...jsonOption,
} as const;

export const simulateOptions = {
  ...playerOptions,
  save: {
    value: 'FILE',
    about: 'Write the bot or the learned player to this .json file, for --strategy or loadPlayer',
  },
  ...questionOptions,
  ...gameOptions,
  ...fromOption,
  ...hintOptions,
  ...threadsOption,
  ...limitOptions,
  ...jsonOption,
} as const;

/** How each point of a sweep or a tuning gets its value. */
export const pointOptions = {
  ...engineOptions,
  ...limitOptions,
  simulate: { about: 'Measure each value as simulate does, for a game that is too large to solve' },
  ...playerOptions,
} as const;

export const tuneOptions = {
  vary: { value: 'KEY=RANGE', repeats: true, about: 'The parameter to tune: hp=10..50, or odds=0..1:0.01' },
  target: { value: 'VALUE', parse: parseAmount, about: 'The cost, score or win chance to aim at, such as 0.7 or 70%' },
  ...gameOptions,
  ...fromOption,
  ...pointOptions,
  ...jsonOption,
} as const;

export const sweepOptions = {
  vary: { value: 'KEY=RANGE', repeats: true, about: 'Vary a parameter: hp=10..50, hp=10..50:5 or hp=10,20,40' },
  format: { choices: ['table', 'csv', 'json', 'svg'], about: 'How to print the rows (default: table)' },
  workers: { value: 'N', parse: countUpTo(1024), about: 'Solve on this many threads (default: one a core)' },
  shard: { value: 'I/N', parse: parseShard, about: 'Solve only every Nth point, from the Ith on' },
  ...gameOptions,
  ...fromOption,
  ...pointOptions,
  ...jsonOption,
} as const;

export const playOptions = {
  seed: { value: 'TEXT', about: 'Make the dice repeatable' },
  bothSides: { about: "Make the opponent's moves too" },
  ...gameOptions,
  ...fromOption,
  ...hintOptions,
  ...limitOptions,
} as const;

export const compareOptions = {
  engine: { value: 'ENGINE', repeats: true, about: 'Compare only these: built-in names, files or packages' },
  ...gameOptions,
  ...fromOption,
  ...hintOptions,
  ...limitOptions,
  timeLimit: { ...limitOptions.timeLimit, about: 'Stop each run after this long (default: 5s)' },
  ...jsonOption,
} as const;

export const graphOptions = {
  format: { choices: ['dot', 'mermaid'], about: 'The language to print (default: dot)' },
  maxNodes: { value: 'N', parse: countUpTo(10_000), about: 'Draw at most this many states (default: 60)' },
  ...gameOptions,
  ...fromOption,
  ...hintOptions,
  ...limitOptions,
} as const;

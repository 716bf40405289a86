// The options that commands share. Spread them into a command's own.
import type { Hint, Limits, SolveOptions } from '@turnwise/core';
import { HINTS } from '@turnwise/core/internal';
import { UsageError, unknownWord } from '../errors';
import { parseSetting } from '../load/settings';
import type { OptionValues } from './command';
import { parseAmount, parseCount, parseDuration, parsePositive, parseSize } from './quantities';

export const gameOptions = {
  params: { value: 'FILE', about: 'Read parameters from a JSON or YAML file' },
  set: { value: 'KEY=VALUE', repeats: true, parse: parseSetting, about: 'Set a parameter to JSON, or else to text' },
} as const;

export const fromOption = {
  from: { value: 'JSON|FILE', about: 'Play from this position. Fields that are left out come from start' },
} as const;

export const hintOptions = {
  hints: { value: 'LIST', parse: parseHints, about: 'Use only these hints, such as bound,canonical' },
  noHints: { about: 'Use no hint' },
  faceUp: { about: 'Ignore the view, so that both sides see everything' },
} as const;

export const engineOptions = {
  engine: { value: 'ENGINE', about: 'A built-in engine such as dijkstra or dp, a file or a package' },
  tolerance: {
    value: 'GAP',
    parse: parseAmount,
    about: 'With a view: stop at a bracket this narrow (default: 0.0001)',
  },
  ...hintOptions,
} as const;

export const limitOptions = {
  maxStates: { value: 'N', parse: parseCount, about: 'Stop at this many states, such as 50000 or 2M' },
  maxMemory: { value: 'SIZE', parse: parseSize, about: 'Stop at this much memory, such as 500MB or 2GB' },
  timeLimit: { value: 'TIME', parse: parseDuration, about: 'Stop after this long, such as 500ms, 10s or 2m' },
} as const;

export const playerOptions = {
  strategy: { value: 'PLAYER', about: 'Who plays: bot (the default), learn, mcts, random, best, or a file' },
  opponent: { value: 'PLAYER', about: "Who makes the opponent's moves (default: the same player)" },
  runs: {
    value: 'N',
    parse: parsePositive,
    about: 'Measure this many games (default: 10000, or fewer if the player is slow)',
  },
  seed: { value: 'N', parse: parseCount, about: 'Fix all luck (default: 1)' },
  games: { value: 'N', parse: parseCount, about: 'For bot and learn: practise this many games (default: up to 20000)' },
  effort: { value: 'N', parse: parsePositive, about: 'For bot: imagine about this many moves for a decision' },
  simulations: { value: 'N', parse: parsePositive, about: 'For mcts: imagine this many games a move (default: 1000)' },
  maxTurns: { value: 'N', parse: parsePositive, about: 'Cut a game off after this many turns (default: 1000)' },
} as const;

export const jsonOption = { json: { about: 'Print the result as JSON' } } as const;

/** The limits among a command's options, as core takes them. */
export function limitsOf({ maxStates, maxMemory, timeLimit }: OptionValues<typeof limitOptions>): Limits {
  return { maxStates, maxMemory, timeLimit };
}

/** The hints that a command's options allow, as core takes them. */
export function hintsOf({ hints, noHints }: OptionValues<typeof hintOptions>): SolveOptions['hints'] {
  if (hints && noHints) throw new UsageError('--hints does not go with --no-hints. Keep one.');
  return noHints ? false : hints;
}

function parseHints(text: string): Hint[] {
  return text.split(',').map((word) => {
    const hint = HINTS.find((name) => name === word.trim());
    if (!hint) throw unknownWord('hint', word.trim(), HINTS);
    return hint;
  });
}

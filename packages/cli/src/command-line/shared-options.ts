// The options that commands share. Spread them into a command's own.
import type { Limits } from '@turnwise/core';
import { parseSetting } from '../load/settings';
import type { OptionValues } from './command';
import { parseCount, parseDuration, parseSize } from './quantities';

export const gameOptions = {
  params: { value: 'FILE', about: 'Read parameters from a JSON or YAML file' },
  set: { value: 'KEY=VALUE', repeats: true, parse: parseSetting, about: 'Set a parameter to JSON, or else to text' },
} as const;

export const engineOptions = {
  engine: { value: 'ENGINE', about: 'bfs, dijkstra, dp, ida-star, beam, a file or a package' },
  noHints: { about: 'Ignore prefer, bound and canonical' },
} as const;

export const limitOptions = {
  maxStates: { value: 'N', parse: parseCount, about: 'Stop at this many states, such as 50000 or 2M' },
  maxMemory: { value: 'SIZE', parse: parseSize, about: 'Stop at this much memory, such as 500MB or 2GB' },
  timeLimit: { value: 'TIME', parse: parseDuration, about: 'Stop after this long, such as 500ms, 10s or 2m' },
} as const;

export const jsonOption = { json: { about: 'Print the result as JSON' } } as const;

/** The limits among a command's options, as core takes them. */
export function limitsOf({ maxStates, maxMemory, timeLimit }: OptionValues<typeof limitOptions>): Limits {
  return { maxStates, maxMemory, timeLimit };
}

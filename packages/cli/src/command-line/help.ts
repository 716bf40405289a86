import manifest from '../../package.json';
import { bundledGames } from '../load/bundled';
import { table } from '../terminal/table';
import { type Command, commonOptions, flagOf, type Options } from './command';
import { usageOf } from './parse';

export const version: string = manifest.version;

const GAMES = `A <game> is a .ts or .js file, an installed package, or one of: ${Object.keys(bundledGames).join(', ')}.`;

/** The help for one command, or the list of them all. */
export function help(commands: readonly Command[], command: Command | undefined): string {
  return (command ? commandHelp(command) : overview(commands)).filter(Boolean).join('\n\n');
}

function overview(commands: readonly Command[]): string[] {
  return [
    `Turnwise ${version}: the best play in a turn-based game, proven.`,
    'Usage: turnwise <command> [options]',
    list(commands.map(({ name, args, about }) => [[name, ...args].join(' '), about])),
    GAMES,
    "Run turnwise <command> --help for a command's options.",
    'Exit codes: 0 solved, 1 error, 2 usage, 3 unsolvable, 4 stopped by a limit.',
  ];
}

function commandHelp(command: Command): string[] {
  const options: Options = { ...command.options, ...commonOptions };
  const rows = Object.entries(options).map(([key, { value, choices, repeats, about }]) => [
    `${flagOf(key)} ${value ?? choices?.join('|') ?? ''}`,
    repeats ? `${about} (repeatable)` : about,
  ]);
  return [
    `${command.about}.`,
    `Usage: ${usageOf(command)}`,
    list(rows),
    command.args.includes('<game>') ? GAMES : '',
    command.example ? `Example: turnwise ${command.example}` : '',
  ];
}

function list(rows: string[][]): string {
  return table(undefined, rows).replace(/^/gm, '  ');
}

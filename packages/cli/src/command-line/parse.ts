import { UsageError, unknownWord } from '../errors';
import { type Command, commonOptions, flagOf, type Option, type Options, type OptionValues } from './command';

const { parseArgs } = process.getBuiltinModule('node:util');

export type Request =
  | { readonly kind: 'version' }
  | { readonly kind: 'help'; readonly command?: Command }
  | {
      readonly kind: 'run';
      readonly command: Command;
      readonly args: string[];
      readonly options: OptionValues<Options>;
    };

/** Reads the words after `turnwise`. Nothing in them is ever ignored. */
export function parseCommandLine(words: readonly string[], commands: readonly Command[]): Request {
  const [first = 'help', ...rest] = words;
  if (first === '--version' || first === '-v') return { kind: 'version' };
  if (first === 'help' || isHelp(first)) {
    return { kind: 'help', command: rest.length > 0 ? commandNamed(rest[0], commands) : undefined };
  }
  if (first.startsWith('-')) throw new UsageError(`The command comes before ${first}. See turnwise --help.`);
  const command = commandNamed(first, commands);
  if (rest.some(isHelp)) return { kind: 'help', command };

  const { args, options } = parseWords(rest, { ...command.options, ...commonOptions });
  const missing = command.args[args.length];
  if (missing?.startsWith('<')) throw new UsageError(`Missing ${missing}. Usage: ${usageOf(command)}`);
  if (args.length > command.args.length) {
    throw new UsageError(`Unexpected "${args[command.args.length]}". Usage: ${usageOf(command)}`);
  }
  return { kind: 'run', command, args, options: options as OptionValues<Options> };
}

export function usageOf({ name, args }: Command): string {
  return ['turnwise', name, ...args, '[options]'].join(' ');
}

function isHelp(word: string): boolean {
  return word === '--help' || word === '-h';
}

function commandNamed(name: string, commands: readonly Command[]): Command {
  const command = commands.find((candidate) => candidate.name === name);
  if (command) return command;
  const names = commands.map((candidate) => candidate.name);
  throw unknownWord('command', name, names);
}

function parseWords(words: string[], declared: Options): { args: string[]; options: Record<string, unknown> } {
  const keys = new Map(Object.keys(declared).map((key) => [flagOf(key), key]));
  const withValues = [...keys].filter(([, key]) => takesValue(declared[key]));
  const { positionals, tokens } = parseArgs({
    args: words,
    options: Object.fromEntries(withValues.map(([flag]) => [flag.slice(2), { type: 'string' as const }])),
    strict: false,
    tokens: true,
  });

  const options: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const flag = token.rawName;
    const key = keys.get(flag);
    if (!key) throw unknownWord('option', words[token.index].split('=')[0], [...keys.keys()]);
    const value = readValue(declared[key], flag, token.value);
    if (declared[key].repeats) options[key] = [...((options[key] as unknown[]) ?? []), value];
    else if (key in options && options[key] !== value) throw new UsageError(`${flag} is given twice. Keep one.`);
    else options[key] = value;
  }
  return { args: positionals, options };
}

function takesValue(option: Option): boolean {
  return option.value !== undefined || option.choices !== undefined;
}

function readValue(option: Option, flag: string, text: string | undefined): unknown {
  if (!takesValue(option)) {
    if (text !== undefined) throw new UsageError(`${flag} takes no value, but got "${text}".`);
    return true;
  }
  if (!text || text.startsWith('--')) {
    throw new UsageError(`${flag} needs a value: ${flag} ${option.value ?? option.choices?.join('|')}`);
  }
  if (option.choices && !option.choices.includes(text)) throw unknownWord(flag, text, option.choices);
  return option.parse ? option.parse(text, flag) : text;
}

/** An option. Parsing, help and the type of its value all derive from this. Its key `maxStates` is `--max-states`. */
export interface Option {
  /** Its line in the help. */
  readonly about: string;
  /** What the help calls its value. An option with neither this nor `choices` is a flag. */
  readonly value?: string;
  /** The only values allowed. */
  readonly choices?: readonly string[];
  /** It may be given many times, and its value is a list. */
  readonly repeats?: boolean;
  /** Reads the value, or throws a `UsageError`. `flag` is the option as typed, for the message. */
  readonly parse?: (text: string, flag: string) => unknown;
}

export type Options = Readonly<Record<string, Option>>;

type ValueOf<O> = O extends { parse: (text: string, flag: string) => infer Value }
  ? Value
  : O extends { choices: readonly (infer Choice)[] }
    ? Choice
    : O extends { value: string }
      ? string
      : true;

/** The values of a command's options. One that was not given is undefined. */
export type OptionValues<O> = {
  readonly [Name in keyof O]?: O[Name] extends { repeats: true } ? ValueOf<O[Name]>[] : ValueOf<O[Name]>;
};

export interface Command<O extends Options = Options> {
  readonly name: string;
  /** `<required>` ones, then `[optional]` ones. */
  readonly args: readonly string[];
  /** Its line in the help. */
  readonly about: string;
  readonly options: O;
  /** What follows `turnwise` in a typical use. */
  readonly example?: string;
  /** Imports the command's code. `run` returns the exit code. */
  load(): Promise<{ run: (args: string[], options: OptionValues<O>) => number | Promise<number> }>;
}

/** Checks that a command's code takes the options that it declares. */
export function defineCommand<const O extends Options>(command: Command<O>): Command {
  return command as unknown as Command;
}

/** The options that every command takes. */
export const commonOptions = {
  debug: { about: 'Show the stack trace of an error' },
  help: { about: 'Show this help' },
} as const;

/** `maxStates` as it is typed: `--max-states`. */
export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

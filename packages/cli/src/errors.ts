import { TurnwiseError, unknownName } from '@turnwise/core';

/** The exit codes. */
export const EXIT = { ok: 0, error: 1, usage: 2, unsolvable: 3, stopped: 4 } as const;

/** The exit code for a result's status. */
export const EXIT_FOR = { solved: EXIT.ok, unsolvable: EXIT.unsolvable, stopped: EXIT.stopped } as const;

/** A mistake in the command line. It exits with 2, and any other error with 1. */
export class UsageError extends TurnwiseError {}

/** A mistake in a data file. The message gives the place, so no line of code is added to it. */
export class InputError extends TurnwiseError {}

/** The error for a word of the command line that is not among the valid ones. */
export function unknownWord(what: string, word: string, valid: readonly string[], advice = ''): UsageError {
  return new UsageError(`${unknownName(what, word, valid).message} ${advice}`.trimEnd());
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** The error for a file that the system would not read. */
export function unreadable(file: string, cause: unknown): InputError {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new InputError(`Cannot read ${file}: ${FILE_PROBLEMS[code] ?? message}.`, { cause });
}

/** A file's path from the working folder, if it lies inside that. */
export function shortPath(file: string): string {
  const path = process.getBuiltinModule('node:path').relative('.', file);
  return path.startsWith('..') ? file : path;
}

// Searches never yield to the event loop, so output is written synchronously: a stream would hold it all in memory,
// and would not notice a closed pipe.

import { InputError } from '../errors';
import { toJson } from './json';

// Importing a built-in module by `import` loads all its lazy parts too, which costs milliseconds.
const fs = process.getBuiltinModule('node:fs');

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

let stdoutClosed = false;
/** By descriptor, for `write`, which a judge calls very often. */
const terminals: boolean[] = [];

export function isTerminal(fd: number): boolean {
  // Without `bigint`, Node's loader takes the facts about a pipe for those of its next path, and skips symbolic links.
  return fs.fstatSync(fd, { bigint: true }).isCharacterDevice() && process.getBuiltinModule('node:tty').isatty(fd);
}

/** Writes a line to stdout. */
export function print(text = ''): void {
  write(`${text}\n`);
}

/** Writes a line to stderr. */
export function printError(text: string): void {
  write(`${text}\n`, STDERR);
}

/** Whether stdout's reader has gone. A command that streams should then end, with the exit code that it has so far. */
export function isStdoutClosed(): boolean {
  return stdoutClosed;
}

/** Writes text as it is. A closed pipe is no error, and a failure of stderr has nowhere to be reported. */
export function write(text: string, fd: number = STDOUT): void {
  terminals[fd] ??= isTerminal(fd);
  if (terminals[fd]) {
    (fd === STDOUT ? process.stdout : process.stderr).write(text);
    return;
  }
  const bytes = Buffer.from(text);
  try {
    for (let done = 0; done < bytes.length; ) done += blocking(() => fs.writeSync(fd, bytes, done));
  } catch (error) {
    if (fd === STDERR) return;
    if (!['EPIPE', 'ECONNRESET'].includes((error as NodeJS.ErrnoException).code ?? '')) {
      throw new InputError(`Cannot write the output: ${(error as Error).message}.`, { cause: error });
    }
    stdoutClosed = true;
  }
}

export function printJson(value: unknown): void {
  print(toJson(value, 2));
}

/** Repeats a read or a write while its pipe, which another process may have made non-blocking, is not ready. */
export function blocking(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** Whether this is a terminal that understands colours and cursor movement. */
export function canRedraw(fd: number): boolean {
  return isTerminal(fd) && process.env.TERM !== 'dumb';
}

#!/usr/bin/env node
import { parseCommandLine } from './command-line/parse';
import { commands } from './commands/list';
import { EXIT } from './errors';
import { print } from './terminal/output';

// Deep enough to reach the user's own file from anywhere in core.
Error.stackTraceLimit = 50;

const words = process.argv.slice(2);

async function main(): Promise<number> {
  const request = parseCommandLine(words, commands);
  if (request.kind === 'run') return (await request.command.load()).run(request.args, request.options);
  const { help, version } = await import('./command-line/help');
  print(request.kind === 'version' ? version : help(commands, request.command));
  return EXIT.ok;
}

async function fail(error: unknown): Promise<never> {
  const { reportError } = await import('./terminal/report-error');
  process.exit(reportError(error, words.includes('--debug')));
}

// A game file may also throw from a timer or a promise of its own.
process.on('uncaughtException', fail);
process.exitCode = await main().catch(fail);

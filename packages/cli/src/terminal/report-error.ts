import { TurnwiseError } from '@turnwise/core';
import { EXIT, InputError, shortPath, UsageError } from '../errors';
import { printError } from './output';
import { errorColors, safeLines } from './text';

const { isAbsolute } = process.getBuiltinModule('node:path');
const { fileURLToPath } = process.getBuiltinModule('node:url');
const { inspect } = process.getBuiltinModule('node:util');

const OWN_FOLDER = fileURLToPath(new URL('.', import.meta.url));

/** Prints an error as one message on stderr, and returns the exit code. */
export function reportError(error: unknown, debug: boolean): number {
  printError(`${errorColors.red('Error:')} ${safeLines(describeError(error))}`);
  if (debug) printError(`\n${safeLines(inspect(error))}`);
  return error instanceof UsageError ? EXIT.usage : EXIT.error;
}

/** An error's message, with the line of the user's own code from which it came. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return `The game threw ${inspect(error)}.`;
  const message = error instanceof TurnwiseError ? error.message : String(error).replace(/^Error: /, '');
  const place = error instanceof InputError || message.includes('\n  At: ') ? undefined : placeOf(error);
  return place ? `${message}\n  At: ${place}` : message;
}

/** The innermost frame that is in neither Turnwise, Node, the loader nor a schema library, from the first cause on. */
function placeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  // Node opens the stack of a module that does not parse or link with a bare place.
  const frames =
    error.stack?.matchAll(/^(?: +at (?:async )?(?:.*? \()?(.+):(\d+):\d+\)?|(file:\S+|\/.+):(\d+))$/gm) ?? [];
  const places = [...frames].flatMap((frame) => {
    const source = frame[1] ?? frame[3];
    const file = source.startsWith('file:') ? fileURLToPath(source) : source;
    const isUsers =
      isAbsolute(file) && !file.startsWith(OWN_FOLDER) && !/node_modules.(valibot|zod|arktype|@ark|jiti)\b/.test(file);
    return isUsers ? [`${shortPath(file)}:${frame[2] ?? frame[4]}`] : [];
  });
  return placeOf(error.cause) ?? places[0];
}

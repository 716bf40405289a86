import type { Text } from '@codemirror/state';
import type { Failure } from '../worker/protocol';
import type { Remark } from './language-service';

/** Where to mark a failure. A misspelt name that both it and TypeScript speak of is a surer place than a guess. */
export function blame({ message, line, isGuess }: Failure, code: Text, errors: readonly Remark[]): Remark | undefined {
  const words = new Set(message.match(/[\w$]+/g));
  const named = isGuess && errors.find(({ from, to }) => words.has(code.sliceString(from, to)));
  if (named) return { ...named, message };
  if (!line) return undefined;
  const { from, to } = code.line(Math.max(1, Math.min(code.lines, line)));
  return { from, to, message };
}

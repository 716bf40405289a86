import { RuleError, showValue, TurnwiseError } from 'turnwise';
import { FILE } from './evaluate-module';
import type { Failure } from './protocol';

const LONGEST_MESSAGE = 5000;
const STEPS = ['beforeAction', 'afterAction', 'canonical', 'bound', 'guarantee', 'score'];
const SECTIONS = ['state', 'start', 'actions'];

export function failureOf(error: unknown, code: string): Failure {
  if (!(error instanceof Error)) return { message: `The code threw ${showValue(error)}.` };
  const message = String(error.message).slice(0, LONGEST_MESSAGE);
  const line = lineOf(error);
  if (line === undefined && message.startsWith('The strategy')) {
    return { message, line: lineOfPath(['strategy'], code, 1), isGuess: true };
  }
  // Where the solver refuses a spec, the stack leads only to the call that handed it over.
  const isRefusal = error instanceof TurnwiseError && error.cause === undefined;
  if (line !== undefined && !isRefusal) return { message, line };
  if (line !== undefined || message.startsWith('In start')) {
    return { message, line: lineOfPath(pathIn(message), code, line ?? 1) ?? line, isGuess: true };
  }
  return { message, line: error instanceof RuleError ? lineOfRule(error.problem, code) : undefined, isGuess: true };
}

/** Where the parser gave up, or else the reader's innermost line on the stack. */
function lineOf(error: Error & { loc?: { line: number } }): number | undefined {
  const onStack = error.stack?.split(`${FILE}:`)[1];
  const own = error.loc?.line ?? (onStack === undefined ? undefined : Number.parseInt(onStack, 10));
  return (error.cause instanceof Error ? lineOf(error.cause) : undefined) ?? own;
}

/** The part of a spec that a refusal opens with: "In start, hp…", "The cost of heal…", "Action heal…" or "state.hp…". */
function pathIn(message: string): string[] {
  const [, part, whole] = /^(?:The )?(\w+) (?:of|on|in) (?:action )?([\w.]+)/.exec(message) ?? [];
  const path = whole ? `${whole}.${part}` : /^(?:In |Action )?((?:start, )?[\w.]+)/.exec(message)?.[1];
  return path?.match(/\w+/g) ?? [];
}

/** Looks for each name's declaration below that of the last, and gives the deepest that it finds. */
function lineOfPath(path: readonly string[], code: string, from: number): number | undefined {
  const lines = code.split('\n').map((line) => line.replace(/\/\/.*/, ''));
  let found: number | undefined;
  for (const name of path) {
    const declaration = new RegExp(`(?<![.\\w])${name}'?\\s*[:(=,]`);
    const index = lines.findIndex((line, at) => at + 1 >= (found ?? from) && declaration.test(line));
    if (index < 0) break;
    found = index + 1;
  }
  return found;
}

/** A rule that leaves a bad value has returned by the time that is found, so look for the rule that the error names. */
function lineOfRule(problem: string, code: string): number | undefined {
  const lines = code.split('\n');
  // What follows the first sentence is advice, whose words name no culprit.
  const words = problem.split(/\.\s/)[0].match(/Math\.random|\w+/g) ?? [];
  for (const word of words.filter((word) => !SECTIONS.includes(word))) {
    const declaration = STEPS.includes(word) ? `\\b${word}\\s*[:(]` : `\\b${word}'?:\\s*(\\{|each\\(|versus\\()`;
    const pattern = new RegExp(word === 'Math.random' ? word : declaration);
    const index = lines.findIndex((line) => pattern.test(line));
    if (index >= 0) return index + 1;
  }
}

import type { GameSpec, Result, SolveOptions } from '@turnwise/core';
import { isAdvice, nextStepOf } from '@turnwise/core/internal';
import { choicesByKnowledge, showSecretWorth } from '@turnwise/workbench/internal';
import { EXIT, EXIT_FOR } from '../errors';
import { print, printJson } from '../terminal/output';
import { table } from '../terminal/table';
import { safeText } from '../terminal/text';
import { showFooter, showVerdict } from '../terminal/verdict';

const MOST_CHOICES = 24;

/** Prints the result of a game with a `view`, and returns the exit code. `options` are for solving it face up. */
export function printHidden(spec: GameSpec, result: Result, options: SolveOptions, asJson: boolean): number {
  const { policy } = result;
  const known =
    policy && isAdvice(spec, result) ? choicesByKnowledge(spec, policy, MOST_CHOICES, options.from) : undefined;
  const isCutShort = result.status === 'stopped' && result.reason !== 'tolerance';
  const code = result.reason === 'tolerance' ? EXIT.ok : EXIT_FOR[result.status];
  if (asJson) {
    printJson({ ...result, policy: undefined, choices: known?.choices });
    return code;
  }
  print(showVerdict(spec, result));
  const rows = known?.choices.map(({ side, knows, plays }) => [side, safeText(knows), safeText(plays)]) ?? [];
  const parts = [
    showSecretWorth(spec, result, options),
    rows.length > 0 &&
      `${isCutShort ? 'The best play known' : 'Best play'}, by what a side has seen, with its own moves in brackets:`,
    rows.length > 0 && table(['Side', 'Knows', 'Plays'], rows),
    known?.isWhole === false && 'These are the first and likeliest choices. To see others, run turnwise play.',
    isCutShort && nextStepOf(spec, result, { simulate: 'run turnwise simulate', explain: '' }),
    showFooter(result.stats),
  ];
  print(`\n${parts.filter(Boolean).join('\n\n')}`);
  return code;
}

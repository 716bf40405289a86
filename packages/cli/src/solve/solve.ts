import { type GameSpec, type Policy, play, type Result, solve } from '@turnwise/core';
import type { solveOptions } from '../commands';
import type { OptionValues } from '../frame/command';
import { EXIT_FOR } from '../frame/errors';
import { loadSolveOptions } from '../load/engine';
import { loadSpec } from '../load/game';
import { showLine } from '../terminal/line';
import { print, printJson } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { colors, showNumber } from '../terminal/text';
import { showStats, showVerdict } from '../terminal/verdict';
import { likeliestLine } from './likeliest-line';

export async function run([source]: string[], options: OptionValues<typeof solveOptions>): Promise<number> {
  const spec = await loadSpec(source, options);
  const searchOptions = await loadSolveOptions(options);
  const result = withProgress((onProgress) => solve(spec, { ...searchOptions, onProgress }));

  // All is worked out before anything is printed, so that no verdict stands above an error.
  if (options.json) {
    const line = result.policy && likeliestLine(spec, result.policy).steps;
    printJson({ ...result, plan: result.plan, likeliestLine: line });
  } else {
    const parts = [showVerdict(spec, result), showPlay(spec, result), colors.dim(showStats(result.stats))];
    print(parts.filter(Boolean).join('\n\n'));
  }
  return EXIT_FOR[result.status];
}

function showPlay(spec: GameSpec, { plan, policy }: Result): string | undefined {
  if (policy) return showPolicy(spec, policy);
  return plan && showLine(spec, play(spec).openings()[0].state, plan);
}

function showPolicy(spec: GameSpec, policy: Policy): string {
  const { start, steps } = likeliestLine(spec, policy);
  const values = steps.map((step) => showNumber(Number(step.value.toFixed(4))));
  const line = showLine(spec, start, steps, [
    { head: 'Value', right: true, cell: (_step, _before, turn) => values[turn] },
  ]);
  const title = spec.chance
    ? 'Best play depends on the dice. With the likeliest roll at each turn:'
    : 'With best play on both sides:';
  const ending = steps.at(-1)?.ending ?? play(spec).ending(start);
  return `${title}\n\n${line}\n${ending ? `This line is ${ending}.` : 'Play goes on from here.'}`;
}

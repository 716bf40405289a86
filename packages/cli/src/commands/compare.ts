import { type Scoring, showAnswer, showBytes, showNumber, showTime, showWhole } from '@turnwise/core/internal';
import { type ComparisonRow, compare } from '@turnwise/workbench';
import type { OptionValues } from '../command-line/command';
import { EXIT } from '../errors';
import { loadEngine } from '../load/engine';
import { loadQuestion } from '../load/question';
import { print, printJson } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { table } from '../terminal/table';
import { colors, safeLines, safeText } from '../terminal/text';
import type { compareOptions } from './options';

export async function run([source]: string[], options: OptionValues<typeof compareOptions>): Promise<number> {
  const { spec, asked } = await loadQuestion(source, options);
  const engines = options.engine && (await Promise.all(options.engine.map(loadEngine)));
  const comparison = withProgress((onProgress) => compare(spec, { ...asked, engines, onProgress }));
  const { rows, agree } = comparison;
  if (options.json) printJson(comparison);
  else print(showComparison(spec, rows, agree));
  return agree && rows.every(({ status }) => status !== 'error') ? EXIT.ok : EXIT.error;
}

function showComparison(game: Scoring, rows: readonly ComparisonRow[], agree: boolean): string {
  const runs = rows.flatMap(({ engine, hints, assumes, stats, ...result }) => {
    if (!stats) return [];
    const counts = [stats.expanded, stats.stored].map(showWhole);
    const setting = hints ? `on${assumes.length > 0 ? `: ${assumes.join(', ')}` : ', unused'}` : 'off';
    return [
      [safeText(engine), setting, showOutcome(game, result), ...counts, showTime(stats.ms), showBytes(stats.bytes)],
    ];
  });
  const others = rows
    .filter(({ stats }) => !stats)
    .map(({ engine, hints, status, reason }) => {
      const verb = status === 'refused' ? 'refuses' : `failed with hints ${hints ? 'on' : 'off'}`;
      return safeLines(`${engine} ${verb}: ${reason}${status === 'refused' ? '.' : ''}`);
    });
  return [
    runs.length > 0 && table(['Engine', 'Hints', 'Answer', 'Expanded', 'Stored', 'Time', 'Memory'], runs, [3, 4, 5, 6]),
    others.join('\n'),
    !agree &&
      colors.red('The answers differ: a hint is false, or an engine is wrong. turnwise check finds a false hint.'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function showOutcome(game: Scoring, row: Omit<ComparisonRow, 'engine' | 'hints' | 'assumes'>): string {
  const { status, reason, cost, bestValue } = row;
  if (status !== 'stopped') return showAnswer(row, game) + (cost === undefined ? '' : `, cost ${showNumber(cost)}`);
  return colors.yellow(`stopped (${reason})${bestValue === undefined ? '' : `, ${showNumber(bestValue)} so far`}`);
}

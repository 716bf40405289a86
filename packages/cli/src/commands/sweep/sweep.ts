import { setMaxListeners } from 'node:events';
import { availableParallelism, constants } from 'node:os';
import { defaultMaxMemory, type Hint } from '@turnwise/core';
import { restsOn, showCount } from '@turnwise/core/internal';
import { type SweepRow, sweepSize, validateSweep } from '@turnwise/workbench';
import { measuredNote, sweepBrackets, sweepHasOpponent, sweepUsesHints } from '@turnwise/workbench/internal';
import type { OptionValues } from '../../command-line/command';
import { EXIT, UsageError } from '../../errors';
import { loadGame, loadParams } from '../../load/game';
import { loadPosition } from '../../load/position';
import { isStdoutClosed, printError } from '../../terminal/output';
import { safeLines } from '../../terminal/text';
import type { sweepOptions } from '../options';
import { type FormatName, formatOf, MAX_DRAWN_POINTS } from './formats';
import { openOutput } from './output';
import { runPool, type SweepJob } from './pool';
import { loadMethod, readAxes } from './request';

type SweepFlags = OptionValues<typeof sweepOptions>;

export async function run([source]: string[], options: SweepFlags): Promise<number> {
  const { axes, size, formatName, draws } = readRequest(options);
  const game = await loadGame(source);
  const params = await loadParams(game, options);
  validateSweep(game, axes, params);
  const from = await loadPosition(options);
  const { method, lineup } = await loadMethod(options);
  const solves = !lineup || lineup.player === 'best' || lineup.opponent === 'best';
  const opponent = lineup?.names.opponent ?? (sweepHasOpponent(game, axes, params) ? 'itself' : undefined);
  const caveat = lineup && safeLines(measuredNote({ ...lineup.names, opponent }));

  const { index = 1, count = 1 } = options.shard ?? {};
  const tasks = Math.ceil((size - index + 1) / count);
  const threads = Math.min(options.workers ?? availableParallelism(), tasks);
  const limits = { ...options, maxMemory: options.maxMemory ?? defaultMaxMemory(threads) };
  const job: SweepJob = { source, params, from, options: limits, axes, first: index - 1, stride: count, tasks };

  const format = await formatOf(formatName, axes, {
    title: game.name,
    draws,
    usesHints: solves && sweepUsesHints(game, axes, { params, hints: method.hints }),
    brackets: sweepBrackets(game, axes, { params, faceUp: method.faceUp }),
    caveat,
  });
  const output = await openOutput(format, tasks);
  const failures = { error: new FailedPoints('failed'), stopped: new FailedPoints('stopped at a limit') };
  const assumed = new Set<Hint>();
  const interrupt = new AbortController();
  setMaxListeners(0, interrupt.signal);
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => interrupt.abort(signal));
  try {
    await runPool(job, threads, interrupt.signal, (task, row) => {
      if (isStdoutClosed()) interrupt.abort();
      output.add(task, row);
      for (const hint of row.assumes ?? []) assumed.add(hint);
      if (row.status === 'error' || row.status === 'stopped') failures[row.status].add(task, row);
      else if (row.measured && row.reason) failures.stopped.add(task, row);
    });
  } finally {
    output.close();
  }

  // CSV and JSON have no room for a sentence.
  if (formatName === 'csv' || formatName === 'json')
    for (const sentence of [caveat, restsOn([...assumed])]) if (sentence) printError(sentence);
  for (const failure of Object.values(failures)) failure.report();
  if (!interrupt.signal.aborted || isStdoutClosed())
    return failures.error.count ? EXIT.error : failures.stopped.count ? EXIT.stopped : EXIT.ok;
  printError(`Interrupted after ${output.count} of ${showCount(tasks, 'point')}.`);
  return 128 + constants.signals[interrupt.signal.reason as NodeJS.Signals];
}

function readRequest(options: SweepFlags) {
  const { format, json, shard } = options;
  const axes = readAxes(options);
  const size = sweepSize(axes);
  if (json && format && format !== 'json')
    throw new UsageError(`--json does not go with --format ${format}. Keep one.`);
  const formatName: FormatName = json ? 'json' : (format ?? 'table');
  const draws = axes.length <= 2 && size <= MAX_DRAWN_POINTS && (shard?.count ?? 1) === 1;
  if (formatName === 'svg' && !draws) {
    throw new UsageError(
      `--format svg draws a whole sweep of one or two parameters, and at most ${showCount(MAX_DRAWN_POINTS, 'point')}. Use --format csv.`,
    );
  }
  return { axes, size, formatName, draws };
}

/** The points that went wrong in one way. CSV and pictures have no room for the reason, so stderr gives the first. */
class FailedPoints {
  count = 0;
  private first: { task: number; row: SweepRow } | undefined;

  constructor(private readonly what: string) {}

  add(task: number, row: SweepRow): void {
    this.count++;
    if (!this.first || task < this.first.task) this.first = { task, row };
  }

  report(): void {
    if (!this.first) return;
    const { point, reason } = this.first.row;
    const place = Object.entries(point).map(([key, value]) => `${key}=${value}`);
    printError(
      safeLines(`${showCount(this.count, 'point')} ${this.what}. The first, at ${place.join(' ')}: ${reason}`),
    );
  }
}

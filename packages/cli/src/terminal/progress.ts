import type { Limits } from '@turnwise/core';
import { type Scoring, showProgress } from '@turnwise/core/internal';
import { safeText } from '@turnwise/workbench/internal';
import { drawStatus, hasStatusLine } from './status-line';

const QUIET_MS = 400;
const REDRAW_MS = 90;

/**
 * Runs a search. If it lasts and stderr is a terminal, one line there shows its progress until it ends. Given the game,
 * the line also shows the bracket on its value.
 */
export function withProgress<T>(search: (onProgress: Limits['onProgress']) => T, game?: Scoring): T {
  const started = performance.now();
  return withStatus((status) =>
    search(
      status && ((now) => status(`Searching: ${showProgress({ ...now, ms: performance.now() - started }, game)}`)),
    ),
  );
}

/** The same for any work. It gets a function that shows a line, unless there is nowhere to show one. */
export function withStatus<T>(work: (status: ((line: string) => void) | undefined) => T): T {
  if (!hasStatusLine()) return work(undefined);
  const started = performance.now();
  let drawn = 0;
  try {
    return work((line) => {
      const now = performance.now();
      if (now - started < QUIET_MS || now - drawn < REDRAW_MS) return;
      drawn = now;
      drawStatus(safeText(line));
    });
  } finally {
    if (drawn) drawStatus();
  }
}

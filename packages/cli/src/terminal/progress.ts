import type { Limits, Progress } from '@turnwise/core';
import { isTerminal, STDERR, write } from './output';
import { showBytes, showCount, showNumber, showTime } from './text';

const QUIET_MS = 400;
const REDRAW_MS = 90;
const CLEAR_LINE = '\r\x1b[K';

/** Runs a search. If it lasts and stderr is a terminal, one line there shows its progress until it ends. */
export function withProgress<T>(search: (onProgress: Limits['onProgress']) => T): T {
  if (!isTerminal(STDERR) || process.env.TERM === 'dumb') return search(undefined);
  const started = performance.now();
  let drawn = 0;
  try {
    return search((progress) => {
      const now = performance.now();
      if (now - started < QUIET_MS || now - drawn < REDRAW_MS) return;
      drawn = now;
      // A line that wraps could not be cleared.
      write(CLEAR_LINE + describe(progress, now - started).slice(0, (process.stderr.columns || 80) - 1), STDERR);
    });
  } finally {
    if (drawn) write(CLEAR_LINE, STDERR);
  }
}

function describe({ expanded, bytes, bestCost }: Progress, ms: number): string {
  const best = Number.isFinite(bestCost) ? `, best so far ${showNumber(bestCost)}` : '';
  return `Searching: ${showTime(ms)}, ${showCount(expanded, 'state')} expanded, ${showBytes(bytes)}${best}`;
}

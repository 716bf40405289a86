import type { Limits, Progress } from '@turnwise/core';
import { drawStatus, hasStatusLine } from './status-line';
import { showBytes, showCount, showNumber, showTime } from './text';

const QUIET_MS = 400;
const REDRAW_MS = 90;

/** Runs a search. If it lasts and stderr is a terminal, one line there shows its progress until it ends. */
export function withProgress<T>(search: (onProgress: Limits['onProgress']) => T): T {
  if (!hasStatusLine()) return search(undefined);
  const started = performance.now();
  let drawn = 0;
  try {
    return search((progress) => {
      const now = performance.now();
      if (now - started < QUIET_MS || now - drawn < REDRAW_MS) return;
      drawn = now;
      drawStatus(describe(progress, now - started));
    });
  } finally {
    if (drawn) drawStatus();
  }
}

function describe({ expanded, bytes, bestCost }: Progress, ms: number): string {
  const best = Number.isFinite(bestCost) ? `, best so far ${showNumber(bestCost)}` : '';
  return `Searching: ${showTime(ms)}, ${showCount(expanded, 'state')} expanded, ${showBytes(bytes)}${best}`;
}

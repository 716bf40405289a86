import type { Limits } from '@turnwise/core';
import { type Scoring, showProgress } from '@turnwise/core/internal';
import { drawStatus, hasStatusLine } from './status-line';

const QUIET_MS = 400;
const REDRAW_MS = 90;

/**
 * Runs a search. If it lasts and stderr is a terminal, one line there shows its progress until it ends. Given the game,
 * the line also shows the bracket on its value.
 */
export function withProgress<T>(search: (onProgress: Limits['onProgress']) => T, game?: Scoring): T {
  if (!hasStatusLine()) return search(undefined);
  const started = performance.now();
  let drawn = 0;
  try {
    return search((progress) => {
      const now = performance.now();
      if (now - started < QUIET_MS || now - drawn < REDRAW_MS) return;
      drawn = now;
      drawStatus(`Searching: ${showProgress({ ...progress, ms: now - started }, game)}`);
    });
  } finally {
    if (drawn) drawStatus();
  }
}

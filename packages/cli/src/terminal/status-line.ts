// One line on stderr that is drawn over and over, for progress.
import { canRedraw, STDERR, write } from './output';

export function hasStatusLine(): boolean {
  return canRedraw(STDERR);
}

/** Replaces the line. With no text, clears it. */
export function drawStatus(text = ''): void {
  // A line that wraps could not be cleared.
  write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`, STDERR);
}

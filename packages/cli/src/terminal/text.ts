import picocolors from 'picocolors';
import { canRedraw, STDERR, STDOUT } from './output';

export { showCount, showWhole } from '@turnwise/core/internal';

const colorsFor = (fd: number) => picocolors.createColors(canRedraw(fd) && !process.env.NO_COLOR);

/** Colours for stdout. They do nothing in a pipe, or under `NO_COLOR`. */
export const colors = colorsFor(STDOUT);
/** The same for stderr. */
export const errorColors = colorsFor(STDERR);

/** A user's text on one line, with whatever could drive a terminal spelt out. */
export function safeText(text: string): string {
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The same, but it keeps line breaks, and turns tabs into spaces. */
export function safeLines(text: string): string {
  return text.replaceAll('\t', '  ').split(/\r?\n/).map(safeText).join('\n');
}

/** A value to ten significant digits. Whole numbers are exact. */
export function showNumber(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(10)));
}

export function showPercent(probability: number): string {
  const rounded = Number((probability * 100).toPrecision(3));
  return rounded === 100 && probability < 1 - 1e-12 ? '>99.9%' : `${rounded}%`;
}

export function showBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  const amount = bytes / 1024 ** power;
  return `${amount.toFixed(power > 0 && amount < 10 ? 1 : 0)} ${['B', 'KB', 'MB', 'GB'][power]}`;
}

export function showTime(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

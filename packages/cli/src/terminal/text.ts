import picocolors from 'picocolors';
import { canRedraw, STDERR, STDOUT } from './output';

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

import picocolors from 'picocolors';
import { canRedraw, STDERR, STDOUT } from './output';

export { safeLines, safeText } from '@turnwise/workbench/internal';

const colorsFor = (fd: number) => picocolors.createColors(canRedraw(fd) && !process.env.NO_COLOR);

/** Colours for stdout. They do nothing in a pipe, or under `NO_COLOR`. */
export const colors = colorsFor(STDOUT);
/** The same for stderr. */
export const errorColors = colorsFor(STDERR);

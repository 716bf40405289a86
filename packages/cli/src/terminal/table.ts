import stringWidth from 'fast-string-width';
import { colors } from './text';

const GAP = '  ';

/**
 * Lines up columns, with no borders, so that the text survives a pipe or a paste. Cells may have colours and several
 * lines; pass users' text through `safeText` or `safeLines` first. `right` lists the columns to align right.
 */
export function table(
  head: readonly string[] | undefined,
  rows: readonly (readonly string[])[],
  right: readonly number[] = [],
): string {
  const lines = (head ? [head.map((cell) => colors.bold(cell)), ...rows] : rows).flatMap(splitRow);
  const widths: number[] = [];
  for (const line of lines) {
    for (const [column, cell] of line.entries()) widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  }
  const pad = (cell: string, column: number) => {
    const padding = ' '.repeat(widths[column] - stringWidth(cell));
    return right.includes(column) ? padding + cell : cell + padding;
  };
  return lines.map((line) => line.map(pad).join(GAP).trimEnd()).join('\n');
}

/** Aligns text right, by its width on screen. */
export function padded(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text))) + text;
}

function splitRow(row: readonly string[]): string[][] {
  const cells = row.map((cell) => cell.split('\n'));
  const height = Math.max(...cells.map((cell) => cell.length));
  return Array.from({ length: height }, (_, line) => cells.map((cell) => cell[line] ?? ''));
}

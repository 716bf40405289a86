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
  const lines = new TextTable();
  if (head) lines.addHead(head);
  for (const row of rows) lines.add(row);
  return lines.show(right);
}

const LINES_PACKED = 1024;

/** A {@link table} that is filled a row at a time. However long, it takes little more memory than its text. */
export class TextTable {
  private readonly widths: number[] = [];
  private readonly packed: string[] = [];
  private lines: string[][] = [];

  addHead(head: readonly string[]): void {
    this.add(head.map((cell) => colors.bold(cell)));
  }

  add(row: readonly string[]): void {
    const { widths } = this;
    for (const line of splitRow(row)) {
      for (const [column, cell] of line.entries()) widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
      if (this.lines.length === LINES_PACKED) {
        this.packed.push(JSON.stringify(this.lines));
        this.lines = [];
      }
      this.lines.push(line);
    }
  }

  show(right: readonly number[], hidden: readonly number[] = []): string {
    const pad = (cell: string, column: number) => {
      if (hidden.includes(column)) return [];
      const padding = ' '.repeat(this.widths[column] - stringWidth(cell));
      return right.includes(column) ? padding + cell : cell + padding;
    };
    const showLines = (lines: string[][]) => lines.map((line) => line.flatMap(pad).join(GAP).trimEnd()).join('\n');
    return [...this.packed.map((text) => showLines(JSON.parse(text))), showLines(this.lines)].join('\n');
  }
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

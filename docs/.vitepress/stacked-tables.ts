import type { MarkdownRenderer } from 'vitepress';

/** A table with a longer cell holds sentences. */
const LONGEST_ENTRY = 40;

/** Marks the tables that a phone shows as a list of rows, and gives each cell its column's heading to show there. */
export function stackedTables(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('stacked-tables', ({ tokens, env }) => {
    for (const [start, { type }] of tokens.entries()) {
      if (type !== 'table_open') continue;
      const end = tokens.findIndex((token, at) => at > start && token.type === 'table_close');
      const table = tokens.slice(start, end);
      const cellsOf = (kind: string) =>
        table.flatMap((cell, at) =>
          cell.type === kind
            ? { cell, text: table[at + 1].children?.map(({ content }) => content).join('') ?? '' }
            : [],
        );
      const [headings, cells] = [cellsOf('th_open'), cellsOf('td_open')];
      if (!env.relativePath?.startsWith('reference/') && cells.every(({ text }) => text.length <= LONGEST_ENTRY))
        continue;
      // VitePress writes the table's own tag without its attributes.
      table.find(({ type }) => type === 'thead_open')?.attrSet('class', 'stacked');
      if (headings.length < 3) continue;
      for (const [at, { cell }] of cells.entries()) {
        const column = at % headings.length;
        if (column > 0 && headings[column].text) cell.attrSet('data-heading', headings[column].text);
      }
    }
  });
}

/** A fenced block of a Markdown page, with the marker comment above it. */
export interface Block {
  readonly language: string;
  /** Every line ends in a newline. */
  readonly text: string;
  readonly marker: string | undefined;
  readonly argument: string;
  /** The page's line on which the text starts. */
  readonly line: number;
  /** Where the text lies in the page, and how far it is indented there. */
  readonly start: number;
  readonly end: number;
  readonly indent: string;
}

const MARKERS = ['continue', 'file', 'excerpt', 'save', 'output', 'unchecked'];
const FENCE = /^(?: *<!-- (\w+)(?:: (.+?))? -->\n+)?( *)(`{3,})(\w*).*\n((?:.*\n)*?)\3\4$/dgm;
const SPELLINGS: Record<string, string> = { typescript: 'ts' };

export function blocksOf(page: string): Block[] {
  return [...page.matchAll(FENCE)].map((match) => {
    const [, marker, argument = '', indent, , language, text] = match;
    const [start, end] = match.indices?.[6] ?? [0, 0];
    const line = page.slice(0, start).split('\n').length;
    if (marker && !MARKERS.includes(marker)) {
      throw new Error(`Line ${line}: unknown marker "${marker}". Use one of: ${MARKERS.join(', ')}.`);
    }
    const unindented = text.replace(new RegExp(`^${indent}`, 'gm'), '');
    return { language: SPELLINGS[language] ?? language, text: unindented, marker, argument, line, start, end, indent };
  });
}

/** The page with new text in some of its blocks. */
export function rewrite(page: string, texts: ReadonlyMap<Block, string>): string {
  return [...texts]
    .sort(([a], [b]) => b.start - a.start)
    .reduce((result, [{ start, end, indent }, text]) => {
      return result.slice(0, start) + text.replace(/^(?=.)/gm, indent) + result.slice(end);
    }, page);
}

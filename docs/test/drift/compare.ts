const TIME_OR_SIZE = /\d[\d.,]* ?(?:[µm]?s|[kKMG]i?B|B)\b/g;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Output without what varies between runs: times, sizes, and the padding that follows their width. */
function masked(output: string): string[] {
  return output
    .trimEnd()
    .split('\n')
    .map((line) =>
      line
        .replace(TIME_OR_SIZE, '#')
        .replace(/([ ─-])\1+/g, '$1')
        .trim(),
    );
}

/** A pattern for these lines, in which `gap` stands for any number of lines. */
function patternOf(lines: readonly string[], gap: string): string {
  return lines.map((line) => (line === gap ? '(?:.*\\n)*?' : `${escaped(line)}\\n`)).join('');
}

export function isSameOutput(shown: string, printed: string): boolean {
  return new RegExp(`^${patternOf(masked(shown), '...')}$`).test(`${masked(printed).join('\n')}\n`);
}

export function isExcerpt(shown: string, source: string): boolean {
  const trimmed = (text: string) =>
    text
      .trim()
      .split('\n')
      .map((line) => line.trim());
  return new RegExp(`\\n${patternOf(trimmed(shown), '// ...')}`).test(`\n${trimmed(source).join('\n')}\n`);
}

/** The lines between `// #region name` and `// #endregion`, moved to the left margin. */
export function regionOf(source: string, name: string): string {
  const match = new RegExp(`^( *)// #region ${escaped(name)}\\n([^]*?)^\\1// #endregion`, 'm').exec(source);
  if (!match) throw new Error(`There is no "// #region ${name}" with a "// #endregion".`);
  return match[2].replace(new RegExp(`^${match[1]}`, 'gm'), '');
}

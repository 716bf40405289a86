// Web pages lay YAML out with no-break spaces, which YAML would take for part of a name. Those in the layout become
// spaces, and those in users' text stay.
import { parseDocument, Scalar, visit } from 'yaml';

const NO_BREAK = '\u00a0';
const INDENT = /^[ \u00a0]+/gm;
/** The blanks after a list's dash, or after a key's colon. A second colon with only words before it is in a value. */
const SEPARATOR = /-(?<=^[ \u00a0]*-)[ \u00a0-]+|:(?=[ \u00a0])(?<!:[ \u00a0][^,{["'\n]*:)[ \u00a0]+/gm;

/** The same YAML, laid out with plain spaces. */
export function withPlainLayout(yaml: string): string {
  if (!yaml.includes(NO_BREAK)) return yaml;
  // Inside a string of several lines, only the rest of the file can tell an indent from text.
  const isIndentedWithThem = spaced(yaml, INDENT, stringsOf(yaml)) !== yaml;
  const indented = isIndentedWithThem ? spaced(yaml, INDENT) : yaml;
  return spaced(indented, SEPARATOR, stringsOf(indented));
}

/** Puts spaces for the no-break spaces of each match that does not start at a kept place. */
function spaced(yaml: string, blanks: RegExp, kept?: Uint8Array): string {
  return yaml.replace(blanks, (match, at: number) => (kept?.[at] ? match : match.replaceAll(NO_BREAK, ' ')));
}

/** By place in the text, 1 inside a quoted string or a block of text. */
function stringsOf(yaml: string): Uint8Array {
  const inside = new Uint8Array(yaml.length);
  visit(parseDocument(spaced(yaml, SEPARATOR), { uniqueKeys: false }), {
    Scalar(_, { type, range }) {
      if (range && type !== Scalar.PLAIN) inside.fill(1, range[0], range[1]);
    },
  });
  return inside;
}

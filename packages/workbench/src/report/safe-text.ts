// Users' text on its way to a terminal or into a file. Each format adds only its own quoting.

/** What steers a terminal, breaks a line, reorders the text around it, or has no place in XML or UTF-8. */
const NOT_TEXT = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\ufffe\uffff]/gu;

/** A user's text on one line, with control and direction characters spelt out as JSON spells them. */
export function safeText(text: string): string {
  return text.replace(NOT_TEXT, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The same, but it keeps line breaks, and turns tabs into spaces. */
export function safeLines(text: string): string {
  return text.replaceAll('\t', '  ').split(/\r?\n/).map(safeText).join('\n');
}

/** The options of csv-stringify under which a spreadsheet takes no cell for a formula, and each record is one line. */
export const SAFE_CSV = { escape_formulas: true, cast: { boolean: String, string: safeText } };

const COMMENT = String.raw`\/\/.*|\/\*[^]*?\*\/`;
const WORD = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'|[^\s"'/{}[\]:,]+`;
const TOKEN = new RegExp(`${COMMENT}|(${WORD})|[{}:]`, 'g');

/**
 * Throws if an object in valid JSON or JSON5 names a key twice, where every parser lets the last one win.
 * `parse` is that of the text's own language.
 */
export function refuseRepeatedKey(text: string, parse: (text: string) => object): void {
  const objects: Set<string>[] = [];
  let word = '';
  for (const { 0: token, 1: newWord, index } of text.matchAll(TOKEN)) {
    if (newWord) word = newWord;
    else if (token === '{') objects.push(new Set());
    else if (token === '}') objects.pop();
    else if (token === ':') {
      const key = word.includes('\\') ? Object.keys(parse(`{${word}:0}`))[0] : word.replace(/^["']|["']$/g, '');
      const keys = objects[objects.length - 1];
      if (keys.has(key)) {
        const line = text.slice(0, index).split(/\r\n?|\n/).length;
        throw new SyntaxError(
          `the key ${JSON.stringify(key)} is given twice, the second time on line ${line}. Keep one.`,
        );
      }
      keys.add(key);
    }
  }
}

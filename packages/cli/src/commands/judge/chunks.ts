import { unreadable } from '../../errors';
import { blocking, STDIN } from '../../terminal/output';

const fs = process.getBuiltinModule('node:fs');
const { isAscii } = process.getBuiltinModule('node:buffer');

/** Chunks start small, so that V8 has seen the end of one before it optimises the reader. */
const CHUNK_BYTES = { first: 256, most: 65_536 };
/** What a web page or an editor leaves between numbers: no-break and other wide spaces, and byte order marks. */
const WIDE_SPACE = /[^\S\t-\r ]|\u200b/g;

/** Returns the next bytes of an input, or undefined at its end. They are valid until the next call. */
export type Chunks = () => Uint8Array | undefined;

/** Reads a file, or standard input without one. */
export function chunksOf(file: string | undefined): Chunks {
  const buffer = new Uint8Array(CHUNK_BYTES.most);
  let wanted = CHUNK_BYTES.first;
  let fd: number | undefined;
  return () => {
    try {
      fd ??= file === undefined ? STDIN : fs.openSync(file, 'r');
      const length = blocking(() => fs.readSync(fd as number, buffer, 0, wanted, null));
      wanted = Math.min(2 * wanted, CHUNK_BYTES.most);
      return length > 0 ? buffer.subarray(0, length) : undefined;
    } catch (error) {
      // Windows reports the end of a pipe as an error.
      if ((error as NodeJS.ErrnoException).code === 'EOF') return undefined;
      throw unreadable(file ?? 'standard input', error);
    }
  };
}

/** Turns every wide space into a plain one. ASCII, the usual case, passes through untouched. */
export function withPlainSpaces(next: Chunks): Chunks {
  let decoder: TextDecoder | undefined;
  return () => {
    const chunk = next();
    if (!decoder && (!chunk || isAscii(chunk))) return chunk;
    decoder ??= new TextDecoder('utf-8', { ignoreBOM: true });
    const text = decoder.decode(chunk, { stream: chunk !== undefined });
    return chunk || text ? Buffer.from(text.replace(WIDE_SPACE, ' ')) : undefined;
  };
}

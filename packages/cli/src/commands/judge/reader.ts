import { type JudgeInput, showValue } from '@turnwise/core';
import { InputError } from '../../errors';

// The bundler writes an enum's values in place, where it would turn constants into variables.
enum Byte {
  Tab = 9,
  Lf = 10,
  Cr = 13,
  EndOfDosFile = 26,
  Space = 32,
  Zero = 48,
  Nine = 57,
  /** Follows the last byte of a chunk. It is neither blank nor a digit, so the fast loops need no test for the end. */
  Sentinel = 255,
}

const NO_BYTE = -1;
const LONGEST_WORD = 40;

/** Reads whole numbers from chunks of UTF-8 in which all blank space is ASCII. It holds one chunk at a time. */
export class NumberReader implements JudgeInput {
  /** The line of the last number read. */
  line = 1;
  private bytes = Uint8Array.of(Byte.Sentinel);
  private at = 0;
  private end = 0;
  private finished = false;

  /** `nextChunk` returns undefined at the end. `name` stands for the input in messages. */
  constructor(
    private readonly nextChunk: () => Uint8Array | undefined,
    private readonly name: string,
  ) {}

  /** Takes plain digits inside a chunk, and leaves all else to `carefulInt`. */
  int(what: string, min: number, max: number): number {
    const { bytes } = this;
    let { at, line } = this;
    let byte = bytes[at];
    while (
      byte === Byte.Space ||
      byte === Byte.Lf ||
      (byte === Byte.Cr && bytes[at + 1] === Byte.Lf) ||
      byte === Byte.Tab
    ) {
      if (byte === Byte.Lf) line++;
      byte = bytes[++at];
    }
    const first = at;
    let value = 0;
    while (byte >= Byte.Zero && byte <= Byte.Nine) {
      value = (value * 10 + byte - Byte.Zero) | 0;
      byte = bytes[++at];
    }
    // Nine digits always fit in 32 bits.
    if (at === first || at - first > 9 || !isBlank(byte) || value < min || value > max) {
      return this.carefulInt(what, min, max);
    }
    this.at = at;
    this.line = line;
    return value;
  }

  atEnd(): boolean {
    for (let byte = this.peek(); byte !== NO_BYTE; byte = this.peek()) {
      if (!isBlank(byte)) return false;
      this.at++;
      if (byte === Byte.Lf || (byte === Byte.Cr && this.peek() !== Byte.Lf)) this.line++;
    }
    return true;
  }

  /** Whether more than blank space has arrived and is unread. It never waits for input. */
  hasUnread(): boolean {
    return !this.bytes.subarray(this.at, this.end).every(isBlank);
  }

  private carefulInt(what: string, min: number, max: number): number {
    const lastLine = this.line;
    const word = this.atEnd() ? undefined : this.word();
    // Adding 0 turns -0 into 0.
    const value = word && /^[+-]?\d+$/.test(word) ? Number(word) + 0 : Number.NaN;
    if (Number.isSafeInteger(value) && value >= min && value <= max) return value;

    if (word && /[\0\ufffd]/.test(word)) {
      throw new InputError(`${this.name}, line ${this.line}: this is not UTF-8 text. Save it as UTF-8.`);
    }
    const [line, found] = word ? [this.line, `found ${showValue(word)}`] : [lastLine, 'the input ends'];
    throw new InputError(
      `${this.name}, line ${line}: expected ${what}, a whole number from ${min} to ${max}, but ${found}.`,
    );
  }

  private word(): string {
    const word: number[] = [];
    for (let byte = this.peek(); byte !== NO_BYTE && !isBlank(byte); byte = this.peek()) {
      // A cut never falls inside a character.
      if (word.length >= LONGEST_WORD && byte >> 6 !== 0b10) return `${Buffer.from(word)}…`;
      word.push(byte);
      this.at++;
    }
    return Buffer.from(word).toString();
  }

  private peek(): number {
    while (this.at === this.end) {
      const chunk = this.finished ? undefined : this.nextChunk();
      this.finished = !chunk;
      if (!chunk) return NO_BYTE;
      if (this.bytes.length <= chunk.length) this.bytes = new Uint8Array(chunk.length + 1);
      this.bytes.set(chunk);
      this.bytes[chunk.length] = Byte.Sentinel;
      this.at = 0;
      this.end = chunk.length;
    }
    return this.bytes[this.at];
  }
}

function isBlank(byte: number): boolean {
  return byte === Byte.Space || (byte >= Byte.Tab && byte <= Byte.Cr) || byte === Byte.EndOfDosFile;
}

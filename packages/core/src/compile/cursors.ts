// Source text that finds a state's digits in a key, one after another, where `Codec` has laid them out.
import { type Codec, digitSizes, maskFor } from './codec';
import type { Part } from './parts';
import { block, type Captures, type Lines } from './source-text';

/** One pass over the digits of the key that starts at `words[start]`: either reading or writing. */
export interface Cursor {
  held?: Held;
  startReading(): Lines;
  /** Sets `digit` to the next one, which is the `nth` of its part. */
  take(part: Part, nth: number): Lines;
  startWriting(): Lines;
  /** Writes `digit` as the next one. */
  put(): Lines;
  /** Code for the place of a list that holds `item` if `isFilled`, and otherwise only zeros. */
  optional(item: Part, isFilled: string, lines: Lines): Lines;
  finishWriting(): Lines;
  /** Code that reads a whole part, or skips it where `s` is known to hold its digits already. */
  unlessHeld(read: () => Lines): Lines;
}

/** Where the digits that `s` holds may be found: in the key at `words[start]`, unless `start` is below 0. */
export interface Held {
  readonly words: string;
  readonly start: string;
}

/** What code knows of the layout. With `fixed` it is written in as numbers, and otherwise read from the job. */
export interface Layout {
  readonly codec: Codec;
  readonly captures: Captures;
  readonly fixed: boolean;
}

function maskOf({ captures, fixed }: Layout, { field, id }: Part, nth: number): string {
  if (fixed || field.kind === 'bool') return String(maskFor(digitSizes(field)[nth]));
  return captures.addInteger(`mask${id}_${nth}`, `helpers.maskFor(helpers.digitSizes(fields[${id}])[${nth}])`);
}

/** For code with a line for each digit. The words are locals, and which word holds a digit is part of the shape. */
export class UnrolledCursor implements Cursor {
  private next = 0;
  private readonly locals: string[];

  constructor(
    private readonly layout: Layout,
    private readonly words: string,
    private readonly start: string,
    public held?: Held,
  ) {
    this.locals = Array.from({ length: layout.codec.width }, (_, word) => `word${word}`);
  }

  startReading(): Lines {
    return this.locals.map((local, word) => `const ${local} = ${this.wordAt(word)};`);
  }

  take(part: Part, nth: number): Lines {
    const [local, shift] = this.advance();
    return [`digit = ${local} >> ${shift} & ${maskOf(this.layout, part, nth)};`];
  }

  startWriting(): Lines {
    return [`let ${this.locals.map((local) => `${local} = 0`).join(', ')};`];
  }

  put(): Lines {
    const [local, shift] = this.advance();
    return [`${local} |= digit << ${shift};`];
  }

  optional(_: Part, isFilled: string, lines: Lines): Lines {
    return block(`if (${isFilled})`, lines);
  }

  finishWriting(): Lines {
    return this.locals.map((local, word) => `${this.wordAt(word)} = ${local};`);
  }

  unlessHeld(read: () => Lines): Lines {
    const { held, layout, next: first } = this;
    const lines = read();
    if (!held) return lines;
    const masks = this.locals.map(() => 0);
    for (const { word, shift, bits } of layout.codec.digits.slice(first, this.next))
      masks[word] |= maskFor(bits) << shift;
    const changes = masks.flatMap((mask, word) =>
      mask === 0 ? [] : `((${this.locals[word]} ^ ${held.words}[${held.start} + ${word}]) & ${mask}) !== 0`,
    );
    return block(`if (${[`${held.start} < 0`, ...changes].join(' || ')})`, lines);
  }

  private wordAt(word: number): string {
    return `${this.words}[${this.start}${word > 0 ? ` + ${word}` : ''}]`;
  }

  private advance(): [local: string, shift: string] {
    const { codec, captures, fixed } = this.layout;
    const at = this.next++;
    const { word, shift } = codec.digits[at];
    const isKnown = fixed || at === 0;
    return [
      this.locals[word],
      isKnown ? String(shift) : captures.addInteger(`shift${at}`, `job.codec.digits[${at}].shift`),
    ];
  }
}

/** For code with loops. It looks up each digit's offset in bits, of which a shift uses only the place in the word. */
export class LoopedCursor implements Cursor {
  constructor(
    private readonly layout: Layout,
    private readonly words: string,
    private readonly start: string,
    public held?: Held,
  ) {
    layout.captures.add('offsets', 'Int32Array.from(job.codec.digits, ({ word, shift }) => word * 32 + shift)');
    layout.captures.addInteger('keyWords', 'job.codec.width');
  }

  startReading(): Lines {
    return [`const first = ${this.start};`, 'let nextDigit = 0, offset = 0;'];
  }

  take(part: Part, nth: number): Lines {
    const mask = maskOf(this.layout, part, nth);
    return [`offset = offsets[nextDigit++]; digit = ${this.words}[first + (offset >> 5)] >> offset & ${mask};`];
  }

  startWriting(): Lines {
    return [
      ...this.startReading(),
      'let at = 0, word = 0;',
      `for (let empty = 1; empty < keyWords; empty++) ${this.words}[first + empty] = 0;`,
    ];
  }

  put(): Lines {
    return ['offset = offsets[nextDigit++];', this.turnWord(), 'word |= digit << offset;'];
  }

  optional({ id }: Part, isFilled: string, lines: Lines): Lines {
    const digits = this.layout.captures.addInteger(`digits${id}`, `new helpers.Codec(fields[${id}]).digits.length`);
    return [...block(`if (${isFilled})`, lines), `else nextDigit += ${digits};`];
  }

  finishWriting(): Lines {
    return [`${this.words}[first + at] = word;`];
  }

  unlessHeld(read: () => Lines): Lines {
    return read();
  }

  /** Reads an array of one-digit items a word at a time, and skips the words that `s` holds already. */
  takeRun(item: Part, length: string, index: string, use: Lines): Lines {
    const { held, words } = this;
    const isHeld = held && `${held.start} >= 0 && bits === ${held.words}[${held.start} + (offset >> 5)]`;
    return this.byWords(item, length, index, [
      `const bits = ${words}[first + (offset >> 5)];`,
      ...(isHeld ? [`if (${isHeld}) { ${index} = end; continue; }`] : []),
      ...this.eachInWord(item, index, [`digit = bits >> offset & ${maskOf(this.layout, item, 0)};`, ...use]),
    ]);
  }

  /** Writes such an array. `find` sets `digit`. */
  putRun(item: Part, length: string, index: string, find: Lines): Lines {
    return this.byWords(item, length, index, [
      this.turnWord(),
      ...this.eachInWord(item, index, [...find, 'word |= digit << offset;']),
    ]);
  }

  /** `lines` must take `index` up to `end`. */
  private byWords(item: Part, length: string, index: string, lines: Lines): Lines {
    return block(`for (let ${index} = 0; ${index} < ${length}; )`, [
      'offset = offsets[nextDigit];',
      `const end = Math.min(${length}, ${index} + ((32 - (offset & 31)) / ${bitsOf(item)} | 0));`,
      `nextDigit += end - ${index};`,
      ...lines,
    ]);
  }

  private eachInWord(item: Part, index: string, lines: Lines): Lines {
    return block(`for (; ${index} < end; ${index}++, offset = offset + ${bitsOf(item)} | 0)`, lines);
  }

  private turnWord(): string {
    return `if (offset >> 5 !== at) { ${this.words}[first + at] = word; at = offset >> 5; word = 0; }`;
  }
}

/** Of a field with one digit, in code that serves one job. */
export function bitsOf({ field }: Part): number {
  return digitSizes(field)[0];
}

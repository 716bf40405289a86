import { copyState } from '../spec/ask';
import type { Encoding, Preference } from '../spec/fields';
import type { State } from '../spec/game-spec';
import { tableOf } from '../spec/opaque-fields';
import { MOST_OPAQUE_VALUES } from '../spec/opaque-table';

/** A range too wide for one word takes two digits, in this base. */
export const WORD = 2 ** 32;

/** Bits needed for the digits 0 to `most`, which is below 2^32. */
export function bitsFor(most: number): number {
  return 32 - Math.clz32(most);
}

/** The largest digit of a field that is not a record. A list's own digit is its length. */
export function spanOf(field: Exclude<Encoding, { kind: 'record' }>): number {
  if (field.kind === 'int') return field.max - field.min;
  if (field.kind === 'bool') return 1;
  if (field.kind === 'opaque') return MOST_OPAQUE_VALUES - 1;
  return field.kind === 'oneOf' ? field.choices.length - 1 : field.length;
}

/** The sizes of the digits that a field has itself, apart from those of its parts. */
export function digitSizes(field: Encoding): number[] {
  if (field.kind === 'record' || field.kind === 'array') return [];
  const span = spanOf(field);
  return span >= WORD ? [32, bitsFor(span / WORD)] : [bitsFor(span)];
}

/** Where one digit lies in a key. */
export interface Digit {
  readonly word: number;
  readonly shift: number;
  readonly bits: number;
  readonly prefer: Preference | undefined;
  /** It is an opaque value's id, whose size means nothing. */
  readonly isOpaque: boolean;
}

/**
 * Packs states into keys of 32-bit words, and back. Each value becomes a digit from 0 up; digits follow each other in
 * the order of declaration, and one that would straddle two words starts the next. A list is its length, then all of
 * its places, the empty ones as 0. This is the only layout: generated code reads it from `digits`.
 */
export class Codec {
  readonly digits: Digit[] = [];
  /** Words per key. */
  readonly width: number;
  /** Bits per key, from the first to the last in use. */
  readonly bits: number;
  /** Whether a key may stand for a state between two steps. */
  readonly hasStages: boolean;
  /** Follows the state's digits. It is 0 in the key of a state, and otherwise names a place between two steps. */
  readonly stage: Digit;
  private word = 0;
  private shift = 0;
  private next = 0;
  private hasOpaque = false;

  constructor(
    private readonly state: Encoding,
    stageBits = 0,
  ) {
    this.layOut(state);
    this.stage = this.place(stageBits, undefined);
    this.hasStages = stageBits > 0;
    this.width = this.word + 1;
    this.bits = this.word * 32 + this.shift;
  }

  /** Writes the key of a state that is known to fit. */
  encode(state: State, keys: Int32Array, at: number): void {
    for (let word = 0; word < this.width; word++) keys[at + word] = 0;
    this.next = 0;
    this.write(this.state, state, keys, at);
  }

  keyOf(state: State): Int32Array {
    const key = new Int32Array(this.width);
    this.encode(state, key, 0);
    return key;
  }

  decode(keys: ArrayLike<number>, at: number): State {
    this.next = 0;
    const state = this.read(this.state, keys, at) as State;
    return this.hasOpaque ? state : copyState(state, undefined);
  }

  /** 0 for a state of the game. */
  stageOf(keys: ArrayLike<number>, at: number): number {
    return digitIn(keys, at, this.stage);
  }

  /** Turns the key of a state into that of the same state between two steps. */
  setStage(keys: Int32Array, at: number, stage: number): void {
    keys[at + this.stage.word] |= stage << this.stage.shift;
  }

  private layOut(field: Encoding): void {
    if (field.kind === 'record') {
      for (const name in field.fields) this.layOut(field.fields[name]);
      return;
    }
    const prefer = field.kind === 'int' || field.kind === 'bool' ? field.prefer : undefined;
    const sizes = digitSizes(field);
    this.hasOpaque ||= field.kind === 'opaque';
    for (let at = 0; at < sizes.length; at++) this.digits.push(this.place(sizes[at], prefer, field.kind === 'opaque'));
    if (field.kind === 'array' || field.kind === 'list') {
      for (let index = 0; index < field.length; index++) this.layOut(field.item);
    }
  }

  private place(bits: number, prefer: Preference | undefined, isOpaque = false): Digit {
    if (this.shift + bits > 32) {
      this.word++;
      this.shift = 0;
    }
    // A digit of no bits may follow a full word.
    const digit = { word: this.word, shift: this.shift % 32, bits, prefer, isOpaque };
    this.shift += bits;
    return digit;
  }

  /** `value` is undefined in the empty places of a list. */
  private write(field: Encoding, value: unknown, keys: Int32Array, at: number): void {
    if (field.kind === 'record') {
      for (const name in field.fields) this.write(field.fields[name], (value as State | undefined)?.[name], keys, at);
    } else if (field.kind === 'int') {
      const digit = value === undefined ? 0 : (value as number) - field.min;
      this.put(digit | 0, keys, at);
      if (spanOf(field) >= WORD) this.put(Math.floor(digit / WORD), keys, at);
    } else if (field.kind === 'bool') {
      this.put(value ? 1 : 0, keys, at);
    } else if (field.kind === 'oneOf') {
      this.put(value === undefined ? 0 : field.choices.indexOf(value as string), keys, at);
    } else if (field.kind === 'opaque') {
      this.put(value === undefined ? 0 : tableOf(field).idOf(value), keys, at);
    } else {
      const items = (value ?? []) as unknown[];
      if (field.kind === 'list') this.put(items.length, keys, at);
      for (let index = 0; index < field.length; index++) this.write(field.item, items[index], keys, at);
    }
  }

  private read(field: Encoding, keys: ArrayLike<number>, at: number): unknown {
    if (field.kind === 'record') {
      const parts: State = {};
      for (const name in field.fields) parts[name] = this.read(field.fields[name], keys, at);
      return parts;
    }
    const digit = field.kind === 'array' ? field.length : this.take(keys, at);
    if (field.kind === 'int') return field.min + (digit + (spanOf(field) >= WORD ? this.take(keys, at) * WORD : 0));
    if (field.kind === 'bool') return digit === 1;
    if (field.kind === 'oneOf') return field.choices[digit];
    if (field.kind === 'opaque') return tableOf(field).valueAt(digit);
    return Array.from({ length: field.length }, () => this.read(field.item, keys, at)).slice(0, digit);
  }

  private put(digit: number, keys: Int32Array, at: number): void {
    const { word, shift } = this.digits[this.next++];
    keys[at + word] |= digit << shift;
  }

  private take(keys: ArrayLike<number>, at: number): number {
    return digitIn(keys, at, this.digits[this.next++]);
  }
}

/** One digit of the key that starts at `keys[at]`. */
export function digitIn(keys: ArrayLike<number>, at: number, { word, shift, bits }: Digit): number {
  return ((keys[at + word] >>> shift) & maskFor(bits)) >>> 0;
}

/** The lowest `bits` bits, for 0 to 32 of them. */
export function maskFor(bits: number): number {
  return bits === 32 ? -1 : ~(-1 << bits);
}

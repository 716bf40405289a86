// The network's features: one-hot for a choice, and piecewise linear for a number. Each has a row of weights, and at
// most three are not zero for each digit of a key.

import type { Encoding } from '@turnwise/core';
import { type Codec, type Digit, digitIn, spanOf, WORD } from '@turnwise/core/internal';
import type { GameProfile } from './profile';

/** How many intervals a number's knots make, over the range that random play reached. */
const INTERVALS = 16;
/** The value of an empty place in a list. All its features are zero. */
export const ABSENT = -1;

/** A digit, and its rows from `firstRow` on. */
export interface Input {
  readonly digit: Digit;
  readonly firstRow: number;
  /** A choice has a row for each value. A number has a linear one, then one for each of these knots. */
  readonly knots: Float64Array | undefined;
  /** Inside a list: the input that holds the list's length, and the position. Otherwise -1. */
  readonly lengthInput: number;
  readonly position: number;
}

export class Inputs {
  readonly list: Input[] = [];
  rows = 0;

  constructor(
    state: Encoding,
    private readonly codec: Codec,
    private readonly profile: GameProfile,
  ) {
    this.addField(state, -1, -1);
  }

  /** Writes each input's value in the state whose key starts at `keys[at]`. */
  read(keys: Int32Array, at: number, values: Float64Array): void {
    const { list } = this;
    for (let index = 0; index < list.length; index++) {
      const { digit, lengthInput, position } = list[index];
      values[index] = lengthInput >= 0 && position >= values[lengthInput] ? ABSENT : digitIn(keys, at, digit);
    }
  }

  private addField(field: Encoding, lengthInput: number, position: number): void {
    if (field.kind === 'record') {
      for (const part of Object.values(field.fields)) this.addField(part, lengthInput, position);
      return;
    }
    const own = this.list.length;
    const span = spanOf(field);
    if (field.kind !== 'array') {
      for (const most of span >= WORD ? [WORD - 1, Math.floor(span / WORD)] : [span]) {
        const at = this.list.length;
        const isChoice = field.kind === 'oneOf' || most < 2;
        const knots = isChoice ? undefined : knotsFor(most, this.profile.least[at], this.profile.most[at]);
        this.list.push({ digit: this.codec.digits[at], firstRow: this.rows, knots, lengthInput, position });
        this.rows += 1 + (knots?.length ?? most);
      }
    }
    for (let place = 0; 'item' in field && place < field.length; place++) {
      if (field.kind === 'list') this.addField(field.item, own, place);
      else this.addField(field.item, lengthInput, position);
    }
  }
}

/** Evenly spaced where play was seen, and then ever wider apart to the ends of the range. */
function knotsFor(span: number, least: number, most: number): Float64Array {
  if (span <= INTERVALS) return Float64Array.from({ length: span + 1 }, (_, value) => value);
  if (!(least <= most) || span <= 4 * (most - least)) [least, most] = [0, span];
  const step = Math.max(1, (most - least) / INTERVALS);
  const knots = new Set([0, span]);
  for (let knot = least; knot < most; knot += step) knots.add(Math.round(knot));
  for (let gap = 0; gap < span; gap = gap * 1.5 + step) {
    knots.add(Math.max(0, Math.round(least - gap))).add(Math.min(span, Math.round(most + gap)));
  }
  return Float64Array.from(knots).sort();
}

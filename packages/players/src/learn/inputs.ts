// The network's features: one-hot for a choice, and piecewise linear for a number. Each has a row of weights, and at
// most three are not zero for each input.

import type { Encoding } from '@turnwise/core';
import { type Digit, digitIn, type Rules, spanOf, WORD } from '@turnwise/core/internal';
import { Environment } from '../simulate/environment';
import { type GameProfile, isBitSet, isCode } from './profile';

/** How many intervals a number's knots make, over the range that random play reached. */
const INTERVALS = 16;
/** A number that may stand for a thing, such as a card, is also read as a choice if it has at most so many values. */
const MOST_CODES = 1024;
/** An item of a list is read as a choice if it has at most so many values. */
const MOST_BAG_CODES = 64;
/** The first places of a list are also read one by one, since order may matter: a column of discs, a queue of foes. */
const ORDERED_PLACES = 6;
/** The value of an empty place in a list. All its features are zero. */
export const ABSENT = -1;

/** A value's rows, from `firstRow` on. */
export interface Features {
  readonly firstRow: number;
  /** A choice has a row for each value. A number has a linear one, then one for each of these knots. */
  readonly knots: Float64Array | undefined;
}

/** Where a value is read from a key. */
interface Source {
  readonly digit: Digit;
  /** `WHOLE`, or the one bit to take once `offset` has made the digit the field's value. */
  readonly bit: number;
  readonly offset: number;
  /** Inside a list: the digit that holds the list's length, and the position. */
  readonly length: Digit | undefined;
  readonly position: number;
}

/** The place of a field in the innermost list around it. `bag` names the field alike for every place of that list. */
interface ListPlace extends Pick<Source, 'length' | 'position'> {
  readonly bag: string;
}

const WHOLE = -1;

/** Reads a state as the network's inputs: some for each digit of its key, and the last for the spec's `guess`. */
export class Inputs {
  readonly list: Features[] = [];
  rows = 0;
  private readonly sources: Source[] = [];
  /** All places of a list share these rows, so that the network sums its items whatever their order. */
  private readonly bags = new Map<string, Features>();
  private readonly env: Environment;
  private digitsSeen = 0;

  constructor(
    rules: Rules,
    private readonly profile: GameProfile,
  ) {
    this.env = new Environment(rules);
    this.addField(rules.state, { length: undefined, position: 0, bag: '' });
    if (rules.spec.guess) this.list.push(this.newFeatures(INTERVALS, knotsFor(INTERVALS, 0, INTERVALS)));
  }

  /** Writes each input's value in the state whose key starts at `keys[at]`. */
  read(keys: Int32Array, at: number, values: Float64Array): void {
    const { sources } = this;
    for (let index = 0; index < sources.length; index++) {
      const { digit, bit, offset, length, position } = sources[index];
      if (length !== undefined && position >= digitIn(keys, at, length)) values[index] = ABSENT;
      else if (bit === WHOLE) values[index] = digitIn(keys, at, digit);
      else values[index] = ((digitIn(keys, at, digit) + offset) >>> bit) & 1;
    }
    if (values.length > sources.length) values[sources.length] = this.readGuess(keys, at);
  }

  /** From 0 to `INTERVALS`. Good play leaves the range that random play saw, so the scale never quite ends. */
  private readGuess(keys: Int32Array, at: number): number {
    const { env } = this;
    const { leastGuess, mostGuess } = this.profile;
    if (!(leastGuess < mostGuess)) return ABSENT;
    env.goTo(keys, at);
    const excess = (2 * env.guess() - leastGuess - mostGuess) / (mostGuess - leastGuess);
    return (INTERVALS / 2) * (1 + Math.sign(excess) * (1 - 1 / (1 + Math.abs(excess))));
  }

  private addField(field: Encoding, place: ListPlace): void {
    if (field.kind === 'record') {
      for (const [name, part] of Object.entries(field.fields))
        this.addField(part, { ...place, bag: `${place.bag}.${name}` });
      return;
    }
    const length = this.env.codec.digits[this.digitsSeen];
    const span = spanOf(field);
    if (field.kind !== 'array')
      for (const most of span >= WORD ? [WORD - 1, Math.floor(span / WORD)] : [span]) this.addDigit(field, most, place);
    for (let position = 0; 'item' in field && position < field.length; position++) {
      if (field.kind === 'list') this.addField(field.item, { length, position, bag: `${place.bag}[]` });
      else this.addField(field.item, { ...place, bag: `${place.bag}[${position}]` });
    }
  }

  private addDigit(field: Encoding, span: number, { length, position, bag }: ListPlace): void {
    const { profile, bags } = this;
    const at = this.digitsSeen++;
    const source: Source = { digit: this.env.codec.digits[at], bit: WHOLE, offset: 0, length, position };
    const isChoice = field.kind === 'oneOf' || span < 2;
    const knots = isChoice ? undefined : knotsFor(span, profile.least[at], profile.most[at]);
    if (length) {
      const name = `${bag} ${span}`;
      const shared = bags.get(name) ?? this.newFeatures(span, span < MOST_BAG_CODES ? undefined : knots);
      bags.set(name, shared);
      this.add(source, shared);
      if (position >= ORDERED_PLACES) return;
    }
    this.add(source, this.newFeatures(span, knots));
    if (field.kind !== 'int' || length) return;
    if (isBitSet(profile, at)) {
      for (let bit = 0; bit < source.digit.bits; bit++)
        this.add({ ...source, bit, offset: field.min }, this.newFeatures(1, undefined));
    }
    if (span > INTERVALS && span < MOST_CODES && isCode(profile, at))
      this.add(source, this.newFeatures(span, undefined));
  }

  private add(source: Source, features: Features): void {
    this.sources.push(source);
    this.list.push(features);
  }

  private newFeatures(span: number, knots: Float64Array | undefined): Features {
    const firstRow = this.rows;
    this.rows += 1 + (knots?.length ?? span);
    return { firstRow, knots };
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

import { bitsFor, type Codec, type Digit, maskFor } from '../../compile/codec';

/** The result of {@link Dominance.compare} is a sum of these. Both together mean equal. */
export const FIRST_AS_GOOD = 1;
export const SECOND_AS_GOOD = 2;

/** Compares packed keys under `prefer`, a word at a time and without unpacking them. */
export class Dominance {
  /** The width of a group key in bits. States are comparable if their group keys are equal. */
  readonly groupBits: number;
  private readonly width: number;
  /** Per word: the bits of the group, the bits of digits that prefer less, and the top bit of each compared digit. */
  private readonly masks: number[] = [];
  /** Drops the unused low bits of a one-word group key, so that more of them fit a direct table. */
  private readonly groupShift: number = 0;

  constructor({ digits, width }: Codec) {
    this.width = width;
    for (let at = 0; at < width * 3; at++) this.masks.push(0);
    const demoted = digitToDemote(digits);
    for (const digit of digits) {
      const { word, shift, bits, prefer } = digit;
      if (bits === 0) continue;
      if (prefer === undefined || digit === demoted) this.masks[word * 3] |= maskFor(bits) << shift;
      else {
        if (prefer === 'less') this.masks[word * 3 + 1] |= maskFor(bits) << shift;
        this.masks[word * 3 + 2] |= 1 << (shift + bits - 1);
      }
    }
    const group = this.masks[0];
    if (width === 1 && group !== 0) this.groupShift = bitsFor(group & -group) - 1;
    this.groupBits = width === 1 ? bitsFor(group >>> this.groupShift) : width * 32;
  }

  /** Writes the group key of each of `count` keys. */
  groupKeys(keys: Int32Array, count: number, groups: Int32Array): void {
    const { width, masks, groupShift } = this;
    for (let word = 0; word < width; word++) {
      const mask = masks[word * 3];
      for (let at = word; at < count * width; at += width) groups[at] = (keys[at] & mask) >>> groupShift;
    }
  }

  /** Which of two keys of one group is at least as good as the other in every preferred field. */
  compare(firstKeys: Int32Array, first: number, secondKeys: Int32Array, second: number): number {
    const { width, masks } = this;
    let firstWorse = 0;
    let secondWorse = 0;
    let word = 0;
    do {
      const flip = masks[word * 3 + 1];
      const tops = masks[word * 3 + 2];
      const a = firstKeys[first * width + word] ^ flip;
      const b = secondKeys[second * width + word] ^ flip;
      // Subtracting whole words borrows out of some digit exactly when some digit is the smaller one.
      firstWorse |= ((~a & b) | (~(a ^ b) & (a - b))) & tops;
      secondWorse |= ((~b & a) | (~(a ^ b) & (b - a))) & tops;
    } while (++word < width);
    return (firstWorse === 0 ? FIRST_AS_GOOD : 0) | (secondWorse === 0 ? SECOND_AS_GOOD : 0);
  }
}

/**
 * Where every field is preferred, all states would share one long list. Requiring equality in the widest field splits
 * it up. That prunes less, which is always sound.
 */
function digitToDemote(digits: readonly Digit[]): Digit | undefined {
  let widest: Digit | undefined;
  let compared = 0;
  for (const digit of digits) {
    if (digit.bits === 0) continue;
    if (digit.prefer === undefined) return undefined;
    compared++;
    if (widest === undefined || digit.bits >= widest.bits) widest = digit;
  }
  // With a single field the list stays short by itself.
  return compared > 1 ? widest : undefined;
}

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
  /** The first word's masks again, because most keys have no other. */
  private readonly firstFlip: number;
  private readonly firstTops: number;
  /** Drops the unused low bits of a one-word group key, so that more of them fit a direct table. */
  readonly groupShift: number = 0;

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
    this.firstFlip = this.masks[1];
    this.firstTops = this.masks[2];
    if (width === 1 && group !== 0) this.groupShift = bitsFor(group & -group) - 1;
    this.groupBits = width === 1 ? bitsFor(group >>> this.groupShift) : width * 32;
  }

  /** The bits of one word that a group's states have in common. */
  groupMask(word: number): number {
    return this.masks[word * 3];
  }

  /** Which of two keys of one group is at least as good as the other in every preferred field. */
  compare(firstKeys: Int32Array, first: number, secondKeys: Int32Array, second: number): number {
    if (this.width > 1) return this.compareWide(firstKeys, first, secondKeys, second);
    return compareWords(firstKeys[first] ^ this.firstFlip, secondKeys[second] ^ this.firstFlip, this.firstTops);
  }

  private compareWide(firstKeys: Int32Array, first: number, secondKeys: Int32Array, second: number): number {
    const { width, masks } = this;
    let order = FIRST_AS_GOOD | SECOND_AS_GOOD;
    for (let word = 0; word < width && order !== 0; word++) {
      const flip = masks[word * 3 + 1];
      order &= compareWords(
        firstKeys[first * width + word] ^ flip,
        secondKeys[second * width + word] ^ flip,
        masks[word * 3 + 2],
      );
    }
    return order;
  }
}

/** Subtracting whole words borrows out of the top of some digit exactly when some digit is the smaller one. */
function compareWords(a: number, b: number, tops: number): number {
  const firstWorse = ((~a & b) | (~(a ^ b) & (a - b))) & tops;
  const secondWorse = ((~b & a) | (~(a ^ b) & (b - a))) & tops;
  return +(firstWorse === 0) * FIRST_AS_GOOD + +(secondWorse === 0) * SECOND_AS_GOOD;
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

import { bitsFor, type Codec, type Digit, maskFor } from '../../../compile/codec';

/** Compares packed keys under `prefer`, a word at a time and without unpacking them. */
export class Dominance {
  /** The width of a bucket key in bits. States are comparable if their bucket keys are equal. */
  readonly bucketBits: number;
  private readonly width: number;
  /** For each compared digit: its word, shift and mask, and what to flip so that more is better. */
  private readonly compared: number[] = [];
  /** Per word: the bits of the bucket, the bits of digits that prefer less, and the top bit of each compared digit. */
  private readonly masks: number[] = [];
  /** The masks of the first two words again, because most keys have no more. */
  private readonly firstFlip: number;
  private readonly firstTops: number;
  private readonly secondFlip: number;
  private readonly secondTops: number;
  /** Drops the unused low bits of a one-word bucket key, so that more of them fit a direct table. */
  readonly bucketShift: number = 0;

  constructor({ digits, width }: Codec) {
    this.width = width;
    for (let at = 0; at < width * 3; at++) this.masks.push(0);
    const demoted = digitToDemote(digits);
    for (let at = 0; at < digits.length; at++) {
      const digit = digits[at];
      const { word, shift, bits, prefer } = digit;
      if (bits === 0) continue;
      if (prefer === undefined || digit === demoted) this.masks[word * 3] |= maskFor(bits) << shift;
      else {
        if (prefer === 'less') this.masks[word * 3 + 1] |= maskFor(bits) << shift;
        this.masks[word * 3 + 2] |= 1 << (shift + bits - 1);
        this.compared.push(word, shift, maskFor(bits), prefer === 'less' ? -1 : 0);
      }
    }
    const bucket = this.masks[0];
    this.firstFlip = this.masks[1];
    this.firstTops = this.masks[2];
    this.secondFlip = this.masks[4] ?? 0;
    this.secondTops = this.masks[5] ?? 0;
    if (width === 1 && bucket !== 0) this.bucketShift = bitsFor(bucket & -bucket) - 1;
    this.bucketBits = width === 1 ? bitsFor(bucket >>> this.bucketShift) : width * 32;
  }

  /** How many digits are compared. */
  get axes(): number {
    return this.compared.length / 4;
  }

  /** A number that grows as one compared digit of a key gets better. */
  merit(keys: Int32Array, at: number, axis: number): number {
    const { compared } = this;
    const word = keys[at * this.width + compared[4 * axis]] ^ compared[4 * axis + 3];
    return ((word >>> compared[4 * axis + 1]) & compared[4 * axis + 2]) >>> 0;
  }

  /** Gives a corner each digit of a key that is better than its own or, with the direction -1, worse. */
  stretch(corners: Int32Array, corner: number, keys: Int32Array, at: number, direction: 1 | -1): void {
    const { compared, width, axes } = this;
    for (let axis = 0; axis < axes; axis++) {
      if ((this.merit(keys, at, axis) - this.merit(corners, corner, axis)) * direction <= 0) continue;
      const word = compared[4 * axis];
      const changes = corners[corner * width + word] ^ keys[at * width + word];
      corners[corner * width + word] ^= changes & (compared[4 * axis + 2] << compared[4 * axis + 1]);
    }
  }

  /** The bits of one word that a bucket's states have in common. */
  bucketMask(word: number): number {
    return this.masks[word * 3];
  }

  /** Whether one key is at least as good as another of its bucket in every preferred field. */
  isAsGood(keys: Int32Array, at: number, otherKeys: Int32Array, other: number): boolean {
    if (this.width > 1) return this.isAsGoodWide(keys, at, otherKeys, other);
    return (smallerDigits(keys[at] ^ this.firstFlip, otherKeys[other] ^ this.firstFlip) & this.firstTops) === 0;
  }

  /** Bit 0 says that the first key is as good as the other, and bit 1 the reverse. A key of one word takes no branch. */
  compare(keys: Int32Array, at: number, otherKeys: Int32Array, other: number): number {
    if (this.width > 1) return this.compareWide(keys, at, otherKeys, other);
    const { firstFlip, firstTops } = this;
    const a = keys[at] ^ firstFlip;
    const b = otherKeys[other] ^ firstFlip;
    return +((smallerDigits(a, b) & firstTops) === 0) | (+((smallerDigits(b, a) & firstTops) === 0) << 1);
  }

  private compareWide(keys: Int32Array, at: number, otherKeys: Int32Array, other: number): number {
    return +this.isAsGoodWide(keys, at, otherKeys, other) | (+this.isAsGoodWide(otherKeys, other, keys, at) << 1);
  }

  private isAsGoodWide(keys: Int32Array, at: number, otherKeys: Int32Array, other: number): boolean {
    const { width, firstFlip, secondFlip } = this;
    const a = Math.imul(at, width);
    const b = Math.imul(other, width);
    let smaller = smallerDigits(keys[a] ^ firstFlip, otherKeys[b] ^ firstFlip) & this.firstTops;
    smaller |= smallerDigits(keys[a + 1] ^ secondFlip, otherKeys[b + 1] ^ secondFlip) & this.secondTops;
    for (let word = 2; word < width && smaller === 0; word++) {
      const flip = this.masks[word * 3 + 1];
      smaller = smallerDigits(keys[a + word] ^ flip, otherKeys[b + word] ^ flip) & this.masks[word * 3 + 2];
    }
    return smaller === 0;
  }
}

/** Subtracting whole words borrows out of the top of some digit exactly when some digit is the smaller one. */
function smallerDigits(a: number, b: number): number {
  return (~a & b) | (~(a ^ b) & (a - b));
}

/**
 * Where every field is preferred, all states would share one long list. Requiring equality in the widest field splits
 * it up. That prunes less, which is always sound.
 */
function digitToDemote(digits: readonly Digit[]): Digit | undefined {
  let widest: Digit | undefined;
  let compared = 0;
  for (let at = 0; at < digits.length; at++) {
    const digit = digits[at];
    if (digit.bits === 0) continue;
    if (digit.prefer === undefined) return undefined;
    compared++;
    if (widest === undefined || digit.bits >= widest.bits) widest = digit;
  }
  // With a single field the list stays short by itself.
  return compared > 1 ? widest : undefined;
}

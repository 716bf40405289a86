import { type Codec, maskFor } from '../../../compile/codec';

/** Thrown when a search has relied on a progress measure that a move then turns back. The engine must start again. */
export class StartOver {}

/** A field, or the score, that every move so far has left alone or changed in the same direction. */
class ProgressMeasure {
  /** 1 or -1, once it has moved. */
  direction = 0;
  /** How many moves have advanced it. */
  advances = 0;
  isReliedOn = false;
  isBroken = false;

  constructor(
    readonly word: number,
    readonly shift: number,
    readonly mask: number,
  ) {}
}

/**
 * Finds progress measures in the moves of a score game: a field that only falls, such as the turns left,
 * or a score that only rises.
 *
 * `prefer` says that one state is worth as much as another, and it may be so because it can walk there. Dropping the
 * other on equal scores would then lose the win. That cannot happen if the better state is later by some measure than the
 * one from which the other was reached, since no play turns a measure back. A preferred field is a measure only if it moves
 * the preferred way, so that a better state is never the earlier. Only the moves of expanded nodes matter to that
 * argument, so it is enough to watch those.
 */
export class ProgressMeasures {
  /** A field that every move has advanced. It rules out loops, and puts the states in order. */
  steadyField: ProgressMeasure | undefined = undefined;
  /** Whether every move has advanced one and the same measure. */
  private isSteady = false;
  private steadyIsReliedOn = false;
  private moves = 0;
  private readonly score = new ProgressMeasure(0, 0, 0);
  /** For each bit of a key, its field. */
  private readonly fields: ProgressMeasure[] = [];
  /** For each word, the bits of the fields that may yet be measures. */
  private readonly watched: Int32Array;

  constructor({ digits, width }: Codec, usesPrefer: boolean) {
    this.watched = new Int32Array(width);
    for (const { word, shift, bits, prefer } of digits) {
      if (bits === 0) continue;
      const field = new ProgressMeasure(word, shift, maskFor(bits) << shift);
      if (usesPrefer && prefer) field.direction = prefer === 'more' ? 1 : -1;
      this.watched[word] |= field.mask;
      for (let bit = 0; bit < bits; bit++) this.fields[word * 32 + shift + bit] = field;
    }
  }

  /** Call before the first move. A score that falls is then no measure. */
  requireRisingScore(): void {
    this.score.direction = -1;
  }

  /** Notes a move between two keys. A `loss` within `slack` of 0 is too small to count as progress. */
  observe(before: Int32Array, node: number, after: Int32Array, row: number, loss: number, slack: number): void {
    const { watched, score } = this;
    const width = watched.length;
    this.moves++;
    this.steadyField = undefined;
    for (let word = 0; word < width; word++) {
      const from = before[node * width + word];
      const to = after[row * width + word];
      for (let changed = (from ^ to) & watched[word]; changed !== 0; ) {
        const field = this.fields[word * 32 + 31 - Math.clz32(changed)];
        changed &= ~field.mask;
        if (this.advance(field, (to & field.mask) >>> 0 > (from & field.mask) >>> 0 ? 1 : -1))
          this.steadyField ??= field;
      }
    }
    const scoreIsSteady =
      loss !== 0 && !score.isBroken && this.advance(score, Math.abs(loss) > slack ? Math.sign(loss) : 0);
    this.isSteady = scoreIsSteady || this.steadyField !== undefined;
    if (this.steadyIsReliedOn && !this.isSteady) this.startOver();
  }

  /** Whether every move goes forward. The search relies on a yes. */
  relyOnEveryMove(): boolean {
    this.steadyIsReliedOn ||= this.isSteady;
    return this.isSteady;
  }

  /** Whether the score is a progress measure. The search relies on a yes. */
  relyOnScore(): boolean {
    this.score.isReliedOn ||= !this.score.isBroken;
    return !this.score.isBroken;
  }

  /** Whether some measure tells two keys apart. The search relies on a yes, and so on the measure that has run longest. */
  relyOnChange(keys: Int32Array, at: number, otherKeys: Int32Array, other: number): boolean {
    const { watched } = this;
    const width = watched.length;
    let best: ProgressMeasure | undefined;
    for (let word = 0; word < width; word++) {
      for (let changed = (keys[at * width + word] ^ otherKeys[other * width + word]) & watched[word]; changed !== 0; ) {
        const field = this.fields[word * 32 + 31 - Math.clz32(changed)];
        if (field.isReliedOn) return true;
        changed &= ~field.mask;
        if (!best || field.advances > best.advances) best = field;
      }
    }
    if (best) best.isReliedOn = true;
    return best !== undefined;
  }

  /** How late in the game a key is, by the steady field: a whole number below 2^20, and 0 without one. */
  timeOf(keys: Int32Array, node: number): number {
    if (!this.steadyField) return 0;
    const { word, shift, mask, direction } = this.steadyField;
    const key = keys[node * this.watched.length + word];
    const unusedBits = Math.max(0, 12 - Math.clz32(mask >>> shift));
    return ((direction > 0 ? key : ~key) & mask) >>> (shift + unusedBits);
  }

  /** Returns whether every move so far has advanced this measure. */
  private advance(measure: ProgressMeasure, direction: number): boolean {
    if (direction === 0 || direction === -measure.direction) {
      measure.isBroken = true;
      this.watched[measure.word] &= ~measure.mask;
      if (measure.isReliedOn) this.startOver();
      return false;
    }
    measure.direction = direction;
    return ++measure.advances === this.moves;
  }

  private startOver(): never {
    this.steadyIsReliedOn = this.score.isReliedOn = false;
    for (const field of this.fields) if (field) field.isReliedOn = false;
    throw new StartOver();
  }
}

import { contentsOf, contentsText } from './contents';
import { RuleError, TurnwiseError } from './errors';

/** The most entries that a `Map` can hold. */
export const MOST_OPAQUE_VALUES = 2 ** 24;
const BYTES_PER_ENTRY = 112;
const BYTES_PER_PART = 24;
/** One new value in so many is measured, and stands for the others. */
const MEASURED_EVERY = 64;
const NONE = -1;

/**
 * Interns the values of one `opaque` field. Each distinct key gets the next id, which is the field's digit, and the first
 * value with that key stands for all. Ids mean nothing to another table.
 */
export class OpaqueTable {
  /** An estimate. It takes no account of the parts that values share. */
  bytes = 0;
  private readonly ids = new Map<string, number>();
  private readonly texts: string[] = [];
  private readonly values: unknown[] = [];
  private bytesPerValue = 0;
  /** The id of the value that rules were last given, until it is seen to be unchanged. */
  private lent = NONE;

  constructor(
    readonly name: string,
    readonly key: ((value: never) => unknown) | undefined,
  ) {}

  get size(): number {
    return this.values.length;
  }

  /** A value's identity. */
  textOf(value: unknown): string {
    try {
      const key = this.key ? this.key(value as never) : value;
      if (key === undefined) throw new TurnwiseError('its key returns nothing. A function with braces needs a return.');
      return contentsText(key);
    } catch (error) {
      const problem = error instanceof TurnwiseError ? error.message : `its key threw ${error}`;
      throw new RuleError(`In the opaque field ${this.name}: ${problem}`, undefined, { cause: error });
    }
  }

  idOf(value: unknown): number {
    if (this.lent !== NONE && value === this.values[this.lent]) return this.lent;
    const text = this.textOf(value);
    return this.ids.get(text) ?? this.add(text, value);
  }

  /** The value that stands for this one, or itself if its key is new. */
  representativeOf(value: unknown): unknown {
    const id = this.ids.get(this.textOf(value));
    return id === undefined ? value : this.values[id];
  }

  /** Lends a value to the rules. The one that they had before must be as it was. */
  valueAt(id: number): unknown {
    if (id !== this.lent) {
      this.checkLent();
      // The empty places of a list have the digit 0, even while the table is empty.
      this.lent = id < this.values.length ? id : NONE;
    }
    return this.values[id];
  }

  checkLent(): void {
    if (this.lent !== NONE && this.textOf(this.values[this.lent]) !== this.texts[this.lent])
      throw this.changedBy('A rule');
  }

  changedBy(rule: string): RuleError {
    const problem = `${rule} changes the value of ${this.name} in place, but an opaque value must never change. Assign a new one.`;
    return new RuleError(problem, undefined);
  }

  /** Forgets all but the first values. No key with a later id may be used again. */
  truncate(size: number): void {
    if (size >= this.size) return;
    this.checkLent();
    this.lent = NONE;
    this.bytes *= size / this.size;
    for (const text of this.texts.splice(size)) this.ids.delete(text);
    this.values.length = size;
  }

  private add(text: string, value: unknown): number {
    const id = this.values.length;
    if (id % MEASURED_EVERY === 0)
      this.bytesPerValue = typeof value === 'string' ? 2 * value.length : BYTES_PER_PART * contentsOf(value).length;
    this.bytes += BYTES_PER_ENTRY + text.length + this.bytesPerValue;
    this.ids.set(text, id);
    this.texts.push(text);
    this.values.push(value);
    return id;
  }
}

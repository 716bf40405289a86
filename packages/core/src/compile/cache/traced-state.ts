import type { Encoding } from '../../spec/fields';
import type { State } from '../../spec/game-spec';
import { digitSizes } from '../codec';
import { isScalar } from '../state-source';

/** A part of a record, an array or a list, and where its digits lie among those of the whole. */
interface DigitRange {
  readonly field: Encoding;
  readonly first: number;
  readonly end: number;
}

/**
 * A state that notes which digits of its key the rules read or write. It is far slower than a plain one. It uses getters
 * and setters, which the host's own functions honour: `structuredClone` throws on a Proxy, and leaves no trace of that.
 */
export class TracedState {
  readonly state: State;
  /** Whether a rule has looked at it in a way that cannot be traced. */
  hasEscaped = false;
  /** Positions in `Codec.digits`, in the order of first use. */
  private digits = new Set<number>();
  /** What rules have put in. It may hold parts of the state, whose digits have then moved without being read. */
  private readonly assigned: unknown[] = [];
  private readonly isReused: boolean;
  private isHidden = false;
  /** For each place: notes its digits if a rule has replaced it, deleted it or pushed to it, and so called no setter. */
  private readonly sweeps: (() => void)[] = [];
  /** For each record and array: whether a rule has added a place to it, which has no digit and no setter. */
  private readonly growths: (() => boolean)[] = [];

  /**
   * A state that `isReused` keeps its getters from run to run. So a list counts as one value, and a rule that deletes a
   * field, or pops a fixed array, throws.
   */
  constructor(field: Encoding, state: State, { isReused = false } = {}) {
    this.isReused = isReused;
    this.state = this.trace(field, state, 0);
  }

  /** The digits on which all that has happened so far depends. The others are where they were. */
  used(): number[] {
    for (const sweep of this.sweeps) sweep();
    JSON.stringify(this.assigned);
    return [...this.digits];
  }

  /** Whether a rule that reads only these digits could now see a change. */
  mayHaveChanged(digits: Iterable<number>): boolean {
    for (const digit of digits) if (this.digits.has(digit)) return true;
    return this.growths.some((hasGrown) => hasGrown());
  }

  /** Until `show`, nothing is noted. */
  hide(isUnpacking: boolean): void {
    if (this.assigned.length > 0) JSON.stringify(this.assigned);
    if (isUnpacking) this.assigned.length = 0;
    this.isHidden = true;
  }

  show(): void {
    this.isHidden = false;
  }

  restart(): void {
    this.digits.clear();
    this.assigned.length = 0;
  }

  /** Looks at the state without its being noted. */
  unseen<T>(look: () => T): T {
    const digits = new Set(this.digits);
    const result = look();
    this.digits = digits;
    return result;
  }

  private trace(field: Encoding, parts: State, start: number): State {
    const size = Object.keys(parts).length;
    if (this.isReused) this.growths.push(() => Object.keys(parts).length !== size);
    for (const [name, place] of layOut(field).places) {
      const [first, end] = [start + place.first, start + place.end];
      if (name in parts) this.tracePlace(parts, name, place.field, first, end);
      if (this.isReused) continue;
      const before = Object.getOwnPropertyDescriptor(parts, name);
      this.sweeps.push(() => {
        const now = Object.getOwnPropertyDescriptor(parts, name);
        if (now?.get === before?.get && now?.value === before?.value) return;
        this.use(first, end);
        this.assigned.push(now?.value);
      });
    }
    return parts;
  }

  private tracePlace(parts: State, name: string, field: Encoding, first: number, end: number): void {
    const { isReused } = this;
    const isList = field.kind === 'list';
    const isWhole = isScalar(field) || (isList && isReused);
    let value = isWhole ? parts[name] : this.trace(field, parts[name] as State, first);
    // To take a record or an array uses no digit, and V8 runs rules more slowly once they have met an array with getters.
    if (!isWhole && !isList && !isReused) return;
    // No getter sees the read of a length, so whoever takes a list has used its first digit, which holds that.
    const endOfRead = isWhole ? end : isList ? first + 1 : first;
    const get = (): unknown => {
      this.use(first, endOfRead);
      if (isList && isWhole) this.noteAssigned(value);
      return value;
    };
    const set = (next: unknown): void => {
      this.use(first, end);
      this.noteAssigned(next);
      value = next;
    };
    Object.defineProperty(parts, name, { get, set, configurable: !isReused });
    // Code that prints an object, as Node's `inspect` does, calls no getter of a field. It does ask for the object's kind.
    Object.defineProperty(parts, Symbol.toStringTag, { get: this.noteEscape });
  }

  private readonly noteEscape = (): void => {
    this.hasEscaped = true;
  };

  private noteAssigned(value: unknown): void {
    if (typeof value === 'object' && !this.isHidden && !this.assigned.includes(value)) this.assigned.push(value);
  }

  private use(first: number, end: number): void {
    if (this.isHidden) return;
    for (let digit = first; digit < end; digit++) this.digits.add(digit);
  }
}

const layouts = new WeakMap<Encoding, { places: Map<string, DigitRange>; end: number }>();

/** A field's parts by name, and how many digits it has in all. */
function layOut(field: Encoding): { places: Map<string, DigitRange>; end: number } {
  const known = layouts.get(field);
  if (known) return known;
  const layout = { places: new Map<string, DigitRange>(), end: digitSizes(field).length };
  const parts = field.kind === 'record' ? field.fields : 'item' in field ? Array(field.length).fill(field.item) : [];
  for (const [name, part] of Object.entries<Encoding>(parts)) {
    const first = layout.end;
    layout.end += layOut(part).end;
    layout.places.set(name, { field: part, first, end: layout.end });
  }
  layouts.set(field, layout);
  return layout;
}

// An opaque value is the user's own. It is never copied, frozen or watched, and only its key says what it equals.
import type { Encoding } from './fields';
import type { State } from './game-spec';
import { MOST_OPAQUE_VALUES, OpaqueTable } from './opaque-table';

/** Leaves room for what one more batch of moves may add. */
const NEARLY_FULL = MOST_OPAQUE_VALUES - 2 ** 21;

/** The `opaque` fields of one {@link Rules}, with their tables. Keys of states can pass only between users of the same. */
export class OpaqueFields {
  readonly tables: OpaqueTable[] = [];
  /** The state's fields, each opaque one with its table. */
  readonly state: Encoding;
  private charged = 0;

  private constructor(state: Encoding) {
    this.state = this.withTables(state, '');
  }

  /** Undefined for a state with no such field. */
  static of(state: Encoding): OpaqueFields | undefined {
    return hasOpaque(state) ? new OpaqueFields(state) : undefined;
  }

  get bytes(): number {
    return this.tables.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  get isFull(): boolean {
    return this.tables.some(({ size }) => size > NEARLY_FULL);
  }

  /** How many bytes the tables have gained since the last call. */
  takeGrowth(): number {
    const before = this.charged;
    this.charged = this.bytes;
    return Math.max(0, this.charged - before);
  }

  /** Returns a function that forgets every value that comes after now. */
  checkpoint(): () => void {
    const sizes = this.tables.map(({ size }) => size);
    return () => {
      for (const [at, table] of this.tables.entries()) table.truncate(sizes[at]);
    };
  }

  /** A copy of a state, with each opaque value replaced. A finished state need not fit its fields. */
  map(state: State, replace: (value: unknown, table: OpaqueTable) => unknown): State {
    const copy = (field: Encoding | undefined, value: unknown): unknown => {
      if (field?.kind === 'opaque') return value === undefined ? value : replace(value, tableOf(field));
      if (typeof value !== 'object' || value === null) return value;
      if (Array.isArray(value)) return value.map((item, at) => copy(fieldIn(field, at), item));
      const parts: State = {};
      for (const name of Object.keys(value)) parts[name] = copy(fieldIn(field, name), (value as State)[name]);
      return parts;
    };
    return copy(this.state, state) as State;
  }

  /** Notes a state's opaque values, and returns a test that throws if a rule has changed one since. */
  watch(state: State): (rule: string) => void {
    const noted: { value: unknown; table: OpaqueTable; text: string }[] = [];
    this.map(state, (value, table) => {
      if (typeof value === 'object') noted.push({ value, table, text: table.textOf(value) });
    });
    return (rule) => {
      for (const { value, table, text } of noted) if (table.textOf(value) !== text) throw table.changedBy(rule);
    };
  }

  /** Throws if a rule has changed a value that a table lent it. */
  checkLent(): void {
    for (const table of this.tables) table.checkLent();
  }

  private withTables(field: Encoding, name: string): Encoding {
    if (field.kind === 'opaque') {
      const table = new OpaqueTable(name, field.key);
      this.tables.push(table);
      return Object.assign({ table }, field);
    }
    if ('item' in field) return { ...field, item: this.withTables(field.item, `${name}[]`) };
    if (field.kind !== 'record') return field;
    const parts = Object.entries(field.fields).map(([key, part]) => [
      key,
      this.withTables(part, name ? `${name}.${key}` : key),
    ]);
    return { ...field, fields: Object.fromEntries(parts) };
  }
}

/** The table of an opaque field of `Rules.state`. */
export function tableOf(field: Encoding): OpaqueTable {
  return (field as Encoding & { table: OpaqueTable }).table;
}

function hasOpaque(field: Encoding): boolean {
  if (field.kind === 'array' || field.kind === 'list') return hasOpaque(field.item);
  if (field.kind !== 'record') return field.kind === 'opaque';
  for (const name in field.fields) if (hasOpaque(field.fields[name])) return true;
  return false;
}

/** The field of one part of a record, an array or a list, if that is declared. */
export function fieldIn(field: Encoding | undefined, name: string | number): Encoding | undefined {
  return field?.kind === 'record' ? field.fields[name] : field && 'item' in field ? field.item : undefined;
}

/** A state as JSON can tell it from others: each opaque value gives way to its key. */
export function comparable(state: State, opaque: OpaqueFields | undefined): State {
  return opaque ? opaque.map(state, (value, table) => table.textOf(value)) : state;
}

/** Text that only equal states share. */
export function stateText(state: State, opaque: OpaqueFields | undefined): string {
  return JSON.stringify(comparable(state, opaque));
}

/** The same for an outcome, or for none. */
export function outcomeText(outcome: { readonly state: State } | undefined, opaque: OpaqueFields | undefined): string {
  return JSON.stringify(opaque && outcome ? { ...outcome, state: comparable(outcome.state, opaque) } : outcome);
}

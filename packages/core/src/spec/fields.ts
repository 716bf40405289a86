/** Which direction of a field is never worse, all else being equal. */
export type Preference = 'more' | 'less';

/** Options of {@link int} and {@link bool}. */
export interface FieldOptions {
  /** A hint: with all else equal, this direction is never worse. For a `bool`, `true` is more. */
  readonly prefer?: Preference;
}

/** A value that {@link oneOf} can offer. */
export type Choice = string | number | boolean | null;

/** A field as plain data, without the type of its values. */
export type Encoding =
  | { readonly kind: 'int'; readonly min: number; readonly max: number; readonly prefer: Preference | undefined }
  | { readonly kind: 'bool'; readonly prefer: Preference | undefined }
  | { readonly kind: 'oneOf'; readonly choices: readonly Choice[] }
  | { readonly kind: 'array' | 'list'; readonly length: number; readonly item: Encoding }
  | { readonly kind: 'record'; readonly fields: Readonly<Record<string, Encoding>> }
  | {
      readonly kind: 'opaque';
      /** As given to {@link opaque}. */
      readonly key: ((value: never) => unknown) | undefined;
    };

/** One part of a state, and how to pack it. `T` is the type that rules see. */
export type Field<T = unknown> = Encoding & {
  /** Carries `T` for the type checker. Never set. */
  readonly type?: T;
};

/** A field for each property of `S`. */
export type Fields<S> = { readonly [Name in keyof S]: Field<S[Name]> };

/**
 * Any 32-bit signed integer.
 *
 * @param options Whether more or less is never worse.
 * @example
 * const state = { gold: int(), hp: int(0, 100, { prefer: 'more' }) };
 */
export function int(options?: FieldOptions): Field<number>;
/**
 * A whole number from `min` to `max`, both included. A tight range makes the search smaller in memory.
 *
 * @param min The least value.
 * @param max The greatest value.
 * @param options Whether more or less is never worse.
 * @example
 * const state = { gold: int(), hp: int(0, 100, { prefer: 'more' }) };
 */
export function int(min: number, max: number, options?: FieldOptions): Field<number>;
export function int(min?: number | FieldOptions, max?: number, options?: FieldOptions): Field<number> {
  // biome-ignore lint/complexity/noArguments: int() is fine, but int(undefined, undefined) is a mistake to report
  if (arguments.length < 2 && typeof min !== 'number') return int(-(2 ** 31), 2 ** 31 - 1, min);
  return { kind: 'int', min: min as number, max: max as number, prefer: options?.prefer };
}

/**
 * `true` or `false`.
 *
 * @param options Whether true or false is never worse.
 * @example
 * const state = { shielded: bool({ prefer: 'more' }) };
 */
export function bool(options?: FieldOptions): Field<boolean> {
  return { kind: 'bool', prefer: options?.prefer };
}

/**
 * One of the listed values, as in `oneOf('calm', 'angry')`.
 *
 * @param choices Every value that the field may hold: text, numbers, booleans or null.
 * @example
 * const state = { stance: oneOf('calm', 'wrath') };
 */
export function oneOf<const T extends readonly Choice[]>(...choices: T): Field<T[number]> {
  return { kind: 'oneOf', choices };
}

/**
 * Exactly `length` items.
 *
 * @param length How many items there are.
 * @param item The field of each.
 * @example
 * const state = { cooldowns: array(3, int(0, 5)) };
 */
export function array<T>(length: number, item: Field<T>): Field<T[]> {
  return { kind: 'array', length, item };
}

/**
 * From 0 to `maxLength` items.
 *
 * @param maxLength The most items that it may hold.
 * @param item The field of each.
 * @example
 * const state = { hand: list(5, oneOf('strike', 'block')) };
 */
export function list<T>(maxLength: number, item: Field<T>): Field<T[]> {
  return { kind: 'list', length: maxLength, item };
}

/**
 * Named fields, nested in a state.
 *
 * @param fields A field for each name.
 * @example
 * const state = { boss: record({ hp: int(0, 200), stunned: bool() }) };
 */
export function record<S>(fields: Fields<S>): Field<S> {
  return { kind: 'record', fields: fields as Record<string, Encoding> };
}

/** Options of {@link opaque}. */
export interface OpaqueOptions<T> {
  /** Gives text, a number or plain data. Values with equal keys are one, so it must hold all that the rules depend on. */
  readonly key?: (value: T) => unknown;
}

/**
 * Any value that is never changed in place, such as a reducer's state. Rules assign a new one. Without a `key`, two
 * values are one if their contents are equal and in the same order.
 *
 * @param options What makes two values the same.
 * @example
 * const state = { battle: opaque<Battle>({ key: (battle) => [battle.hero, battle.foe] }) };
 */
export function opaque<T>(options?: OpaqueOptions<T>): Field<T> {
  return { kind: 'opaque', key: options?.key };
}

// Source text that moves a state between its key and `s`, the one plain object on which rules run.
import type { Encoding } from '../spec/fields';
import { WORD } from './codec';
import { bitsOf, type Cursor, type Held, type Layout, LoopedCursor, UnrolledCursor } from './cursors';
import { DigitSource } from './digit-source';
import { listParts, type Part, UNROLLED_VALUES, variantOf } from './parts';
import { block, type Lines } from './source-text';

/** An array this small is written out item by item even in a large state. */
const SMALL_ARRAY_VALUES = 8;

/** For a part with fewer values, to unpack it is quicker than to ask whether it has changed. */
const SKIPPED_VALUES = 4;

/** Which of a part's copies is meant: a number, or source text inside a loop. */
type Copy = number | string;

/** The locals that the code of a {@link StateSource} assigns. `foreign` is set where `s` holds a part out of its place. */
export const STATE_LOCALS = 'let digit = 0, low = 0, value, foreign = false;';

export class StateSource {
  readonly root: Part;
  readonly isUnrolled: boolean;
  /** Whether `unpack` can make use of a {@link Held}. */
  readonly canSkip: boolean;
  private readonly digits: DigitSource;

  constructor(
    state: Encoding,
    readonly layout: Layout,
  ) {
    const { captures } = layout;
    const parts: Part[] = [];
    this.digits = new DigitSource(layout);
    this.root = listParts(state, parts);
    this.isUnrolled = this.root.values <= UNROLLED_VALUES;
    this.canSkip = layout.fixed && parts.slice(1).some(isSkippable);
    captures.add('records', 'ownRecords');
    for (const name of ['countKeys', 'describeMisfit']) captures.add(name, `helpers.${name}`);
    captures.add('rootField', 'fields[0]');
    // Rules may swap these for others, so `unpack` puts them back.
    for (const part of parts) {
      if (part.field.kind === 'record' || part.children.length > 0) captures.add(ownName(part), containerSource(part));
    }
  }

  /** Fills `s` from the key that starts at `words[start]`. With `held`, it leaves the larger parts that are right already. */
  unpack(words: string, start: string, held?: Held): Lines {
    const cursor = this.cursor(words, start, held);
    return block('', [
      `if (records.areUntidy === true) ${held ? `{ records.tidy(); ${held.start} = -1; }` : 'records.tidy();'}`,
      ...cursor.startReading(),
      ...this.unpackFields(this.root, 's', 0, cursor),
    ]);
  }

  /** Writes the key of `s` to `words[start]`, or runs `misfit` if a value does not fit. */
  pack(words: string, start: string, misfit: string): Lines {
    const cursor = this.cursor(words, start);
    return block('', [
      'foreign = records.areUntidy === true;',
      `if (foreign && describeMisfit(rootField, s)) ${misfit}`,
      ...cursor.startWriting(),
      ...this.packFields(this.root, 's', 0, cursor, misfit),
      ...cursor.finishWriting(),
    ]);
  }

  /** Sets `foreign` as `pack` would, for a part out of its place. The next move could change a list of the user's own. */
  findForeign(): Lines {
    const within = ({ field, children, id }: Part, source: string, copy: Copy): Lines => {
      if (field.kind === 'record') return children.flatMap((child) => test(child, member(source, child), copy));
      const index = `index${id}`;
      const items = test(
        children[0],
        `${source}[${index}]`,
        `(${copy}) * ${(field as { length: number }).length} + ${index}`,
      );
      return items.length > 0 ? block(`for (let ${index} = 0; ${index} < ${source}.length; ${index}++)`, items) : [];
    };
    const test = (part: Part, source: string, copy: Copy): Lines =>
      isScalar(part.field)
        ? []
        : [
            `if (${source} !== ${this.ownOf(part, copy)}) foreign = true;`,
            ...block('else', within(part, source, copy)),
          ];
    return ['foreign = records.areUntidy === true;', ...within(this.root, 's', 0)];
  }

  /** Makes the next `pack` or `unpack` notice a key that a rule has added. */
  compareKeys(onlyIf?: string): Lines {
    return [`${onlyIf ? `if (${onlyIf}) ` : ''}records.compareKeys();`];
  }

  /** The solver's own record, array or list for a part. */
  ownOf(part: Part, copy: Copy): string {
    const own = ownName(part);
    if (!part.copies) return own;
    return typeof copy === 'number'
      ? this.layout.captures.add(`${own}_${copy}`, `$${own}[${copy}]`)
      : `${own}[${copy}]`;
  }

  private cursor(words: string, start: string, held?: Held): Cursor {
    return new (this.isUnrolled ? UnrolledCursor : LoopedCursor)(this.layout, words, start, held);
  }

  private unpackFields(record: Part, object: string, copy: Copy, cursor: Cursor): Lines {
    return record.children.flatMap((child) => this.unpackPart(child, member(object, child), copy, cursor));
  }

  private unpackPart(part: Part, target: string, copy: Copy, cursor: Cursor): Lines {
    const { field } = part;
    if (variantOf(field) === 'two words') {
      const low = [...cursor.take(part, 0), 'low = digit >>> 0;'];
      return [
        ...low,
        ...cursor.take(part, 1),
        `${target} = digit * ${WORD} + low + ${this.digits.number(part, 'min')};`,
      ];
    }
    if (isScalar(field)) return [...cursor.take(part, 0), `${target} = ${this.digits.valueOfDigit(part)};`];
    const read = (): Lines => this.unpackContainer(part, target, copy, cursor);
    const isSmallest = field.kind === 'list' || !part.children.some(isSkippable);
    return isSkippable(part) && isSmallest ? cursor.unlessHeld(read) : read();
  }

  private unpackContainer(part: Part, target: string, copy: Copy, cursor: Cursor): Lines {
    const { field, id } = part;
    const own = `part${id}`;
    const attach = [`const ${own} = ${this.ownOf(part, copy)};`, `if (${target} !== ${own}) ${target} = ${own};`];
    if (field.kind === 'record') return block('', [...attach, ...this.unpackFields(part, own, copy, cursor)]);
    const places = this.digits.number(part, 'length');
    const shorten =
      field.kind === 'list'
        ? [
            ...cursor.take(part, 0),
            `const length${id} = digit;`,
            `while (${own}.length > length${id}) ${own}.pop();`,
            `while (${own}.length < length${id}) ${own}.push(${blank(part.children[0].field)});`,
          ]
        : [`if (${own}.length > ${places}) ${own}.length = ${places};`];
    const [child] = part.children;
    const { held } = cursor;
    // An empty place of a list has the digits of an item that is all zeros.
    if (field.kind === 'list') cursor.held = undefined;
    const items = this.isRun(part, cursor)
      ? cursor.takeRun(child, places, `index${id}`, [`${own}[index${id}] = ${this.digits.valueOfDigit(child)};`])
      : this.eachItem(part, copy, cursor, (item, index, of) => this.unpackPart(item, `${own}[${index}]`, of, cursor));
    cursor.held = held;
    return block('', [...attach, ...shorten, ...items]);
  }

  private packFields(record: Part, object: string, copy: Copy, cursor: Cursor, misfit: string): Lines {
    return record.children.flatMap((child) => this.packPart(child, member(object, child), copy, cursor, misfit));
  }

  private packPart(part: Part, source: string, copy: Copy, cursor: Cursor, misfit: string): Lines {
    const { field, id } = part;
    if (isScalar(field)) {
      const low = [...this.findDigit(part, source, misfit), ...cursor.put()];
      if (variantOf(field) !== 'two words') return low;
      return [...low, `digit = (value - ${this.digits.number(part, 'min')}) / ${WORD} | 0;`, ...cursor.put()];
    }
    const found = `part${id}`;
    const isWrongKind =
      field.kind === 'record' ? `countKeys(${found}) !== ${part.children.length}` : `!Array.isArray(${found})`;
    const check = [
      `const ${found} = ${source};`,
      `if (${found} !== ${this.ownOf(part, copy)}) { foreign = true; if (${isWrongKind}) ${misfit} }`,
    ];
    if (field.kind === 'record') return block('', [...check, ...this.packFields(part, found, copy, cursor, misfit)]);
    const isList = field.kind === 'list';
    const [child] = part.children;
    const items = this.isRun(part, cursor)
      ? cursor.putRun(
          child,
          this.digits.number(part, 'length'),
          `index${id}`,
          this.findDigit(child, `${found}[index${id}]`, misfit),
        )
      : undefined;
    return block('', [
      ...check,
      `if (${found}.length ${isList ? '>' : '!=='} ${this.digits.number(part, 'length')}) ${misfit}`,
      ...(isList ? [`const length${id} = digit = ${found}.length;`, ...cursor.put()] : []),
      ...(items ??
        this.eachItem(part, copy, cursor, (item, index, of) =>
          this.packPart(item, `${found}[${index}]`, of, cursor, misfit),
        )),
    ]);
  }

  private findDigit(part: Part, source: string, misfit: string): Lines {
    const { field } = part;
    const takesZero = field.kind === 'oneOf' ? field.choices.includes(0) : field.kind === 'int';
    // No key holds -0, so a part that does must not be taken for right.
    const zero = this.canSkip && takesZero ? ['if (Object.is(value, -0)) foreign = true;'] : [];
    return [`value = ${source};`, ...this.digits.digitOfValue(part, misfit), ...zero];
  }

  /** Whether a part is a long array of plain values, whose digits lie evenly in each word. */
  private isRun({ field, values, children: [item] }: Part, cursor: Cursor): cursor is LoopedCursor {
    const isEven = isScalar(item.field) && variantOf(item.field) !== 'two words' && bitsOf(item) > 0;
    return (
      cursor instanceof LoopedCursor &&
      this.layout.fixed &&
      field.kind === 'array' &&
      values > SMALL_ARRAY_VALUES &&
      isEven
    );
  }

  /** Code for every place of an array or a list. */
  private eachItem(
    part: Part,
    copy: Copy,
    cursor: Cursor,
    visit: (item: Part, index: Copy, copy: Copy) => Lines,
  ): Lines {
    const { field, id } = part;
    const [item] = part.children;
    const places = this.digits.number(part, 'length');
    const place = (index: Copy, itemCopy: Copy): Lines => {
      const filled = visit(item, index, itemCopy);
      return field.kind === 'array' ? filled : cursor.optional(item, `${index} < length${id}`, filled);
    };
    const copyAt = (index: Copy) => (copy === 0 ? index : `(${copy}) * ${places} + ${index}`);

    if (!this.isUnrolled && part.values > SMALL_ARRAY_VALUES) {
      const index = `index${id}`;
      return block(`for (let ${index} = 0; ${index} < ${places}; ${index}++)`, place(index, copyAt(index)));
    }
    const length = variantOf(field) as number;
    const indices = Array.from({ length }, (_, index) => index);
    return indices.flatMap((index) => place(index, typeof copy === 'number' ? copy * length + index : copyAt(index)));
  }
}

export function isScalar({ kind }: Encoding): boolean {
  return kind === 'int' || kind === 'bool' || kind === 'oneOf' || kind === 'opaque';
}

function isSkippable({ values }: Part): boolean {
  return values >= SKIPPED_VALUES;
}

export function member(object: string, { name }: Part): string {
  return `${object}[${JSON.stringify(name)}]`;
}

function ownName({ id }: Part): string {
  return id === 0 ? 's' : `own${id}`;
}

/** Makes the solver's own copies of a record, an array or a list. */
function containerSource({ field, copies, children }: Part): string {
  const members = children.map((child) => `${JSON.stringify(child.name)}: ${blank(child.field)}`);
  const names = JSON.stringify(children.map(({ name }) => name));
  const one = field.kind === 'record' ? `$records.add({ ${members.join(', ')} }, ${names})` : '$records.addArray()';
  return copies ? `Array.from({ length: ${copies} }, () => ${one})` : one;
}

/** A first value of the right type, so that V8 settles on the object's layout at once. */
function blank(field: Encoding): string {
  return field.kind === 'int' ? '0' : field.kind === 'bool' ? 'false' : field.kind === 'oneOf' ? '""' : 'null';
}

// Source text that moves a state between its key and the one plain object on which rules run.
// It follows the layout of `Codec`, by counting `shift` up as it goes, so one function can serve a game at every size.
// Where the ranges are written in as numbers, V8 folds the counting away.
import type { Encoding } from '../spec/fields';
import { bitsFor, maskFor, spanOf, WORD } from './codec';

/** Arrays are written out item by item while the whole state has at most this many values, and looped over beyond. */
const UNROLLED_VALUES = 100;
/** Arrays this small are always written out. */
const SMALL_ARRAY_VALUES = 8;

export type Lines = string[];

export const indent = (lines: Lines): Lines => lines.map((line) => `  ${line}`);
export const block = (head: string, lines: Lines): Lines => [`${head} {`.trimStart(), ...indent(lines), '}'];

/** Every field of a state, parents first. A field's position here numbers its variables in generated code. */
export function listFields(field: Encoding, fields: Encoding[] = []): Encoding[] {
  fields.push(field);
  if (field.kind === 'record') for (const name in field.fields) listFields(field.fields[name], fields);
  else if (field.kind === 'array' || field.kind === 'list') listFields(field.item, fields);
  return fields;
}

/** How a field's code differs from that of others of its kind. */
export function variantOf(field: Encoding): string | number {
  if (field.kind === 'int') {
    if (spanOf(field) >= WORD) return 'two words';
    return (field.min | 0) === field.min && (field.max | 0) === field.max ? 'int32' : 'double';
  }
  return (field.kind === 'array' || field.kind === 'list') && field.length <= UNROLLED_VALUES
    ? field.length
    : field.kind;
}

/** A field at its place in the state. */
interface Part {
  readonly field: Encoding;
  readonly id: number;
  /** How many of it one state holds, as source text. Empty for one. */
  readonly copies: string;
  readonly children: readonly (Part & { readonly name: string })[];
  /** Infinity where that depends on a length that is not part of the shape. */
  readonly values: number;
}

export class StateSource {
  private readonly parts: Part[] = [];
  private readonly root: Part;

  constructor(
    state: Encoding,
    private readonly known: { readonly fixed: boolean; readonly oneWord: boolean },
  ) {
    this.root = this.describe(state, '', { next: 0 });
  }

  /** The solver's own objects and arrays, made once per solve. Rules may swap them out, so `unpack` puts them back. */
  containers(): Lines {
    return this.parts.flatMap(declareContainer);
  }

  /** Each field's range and width. */
  ranges(): Lines {
    return this.parts.flatMap((part) => declareRange(part, this.known.fixed));
  }

  /** Fills `s` from the key that starts at `words[start]`. */
  unpack(words: string, start: string, firstWord = `${words}[at]`): Lines {
    const take: Cursor = (id, bits = `bits${id}`, mask = `mask${id}`) => [
      ...(this.known.oneWord ? [] : [`if (shift + ${bits} > 32) { word = ${words}[++at]; shift = 0; }`]),
      `digit = word >> shift & ${mask}; shift = shift + ${bits} | 0;`,
    ];
    return [`at = ${start}; word = ${firstWord}; shift = 0;`, ...this.unpackFields(this.root, 's', '0', take)];
  }

  /** Writes the key of `s` to `words[start]`, or runs `misfit` if a value does not fit. */
  pack(words: string, start: string, misfit: string): Lines {
    const put: Cursor = (id, bits = `bits${id}`) => [
      ...(this.known.oneWord ? [] : [`if (shift + ${bits} > 32) { ${words}[at++] = word; word = shift = 0; }`]),
      `word |= digit << shift; shift = shift + ${bits} | 0;`,
    ];
    const fields = this.packFields(this.root, 's', '0', put, misfit);
    return [`at = ${start}; word = shift = 0;`, ...fields, `${words}[at] = word;`];
  }

  /** An undeclared key stays on the solver's own objects, so one look after many moves finds it. */
  checkKeys(misfit: string): Lines {
    return this.parts
      .filter(({ field }) => field.kind === 'record')
      .map(({ id, copies, children }) => {
        const check = (own: string) => `if (countKeys(${own}) !== ${children.length}) ${misfit}`;
        return copies ? `for (const own of own${id}) ${check('own')}` : check(`own${id}`);
      });
  }

  private describe(field: Encoding, copies: string, ids: { next: number }): Part {
    const id = ids.next++;
    let children: Part['children'] = [];
    let values = 1;
    if (field.kind === 'record') {
      children = Object.entries(field.fields).map(([name, child]) => ({ ...this.describe(child, copies, ids), name }));
      values = children.reduce((sum, child) => sum + child.values, 0);
    } else if (field.kind === 'array' || field.kind === 'list') {
      const itemCopies = `${copies && `${copies} * `}fields[${id}].length`;
      children = [{ ...this.describe(field.item, itemCopies, ids), name: '' }];
      values = field.length > UNROLLED_VALUES ? Infinity : Math.max(1, field.length) * Math.max(1, children[0].values);
    }
    this.parts[id] = { field, id, copies, children, values };
    return this.parts[id];
  }

  private unpackFields(record: Part, object: string, copy: string, take: Cursor): Lines {
    return record.children.flatMap((child) => this.unpackPart(child, member(object, child.name), copy, take));
  }

  /** `copy` says which of the part's copies this is. */
  private unpackPart(part: Part, target: string, copy: string, take: Cursor): Lines {
    const { field, id } = part;
    if (field.kind === 'bool') return [...take(id), `${target} = digit === 1;`];
    if (field.kind === 'oneOf') return [...take(id), `${target} = choices${id}[digit];`];
    if (field.kind === 'int') {
      const variant = variantOf(field);
      if (variant === 'int32') return [...take(id), `${target} = digit + min${id} | 0;`];
      if (variant === 'double') return [...take(id), `${target} = (digit >>> 0) + min${id};`];
      return [
        ...take(id, '32', '-1'),
        'low = digit >>> 0;',
        ...take(id),
        `${target} = digit * ${WORD} + low + min${id};`,
      ];
    }

    const own = `part${id}`;
    const attach = [`const ${own} = ${ownOf(part, copy)};`, `if (${target} !== ${own}) ${target} = ${own};`];
    if (field.kind === 'record') return block('', [...attach, ...this.unpackFields(part, own, copy, take)]);
    return block('', [
      ...attach,
      ...(field.kind === 'list' ? take(id) : []),
      `const length${id} = ${field.kind === 'list' ? 'digit' : this.lengthOf(part)};`,
      field.kind === 'list'
        ? `while (${own}.length > length${id}) ${own}.pop();`
        : `if (${own}.length > length${id}) ${own}.length = length${id};`,
      ...this.eachItem(
        part,
        copy,
        (item, index, itemCopy) => this.unpackPart(item, `${own}[${index}]`, itemCopy, take),
        take,
      ),
    ]);
  }

  private packFields(record: Part, object: string, copy: string, put: Cursor, misfit: string): Lines {
    return record.children.flatMap((child) => this.packPart(child, member(object, child.name), copy, put, misfit));
  }

  private packPart(part: Part, source: string, copy: string, put: Cursor, misfit: string): Lines {
    const { field, id } = part;
    if (field.kind === 'bool') {
      return [
        `value = ${source};`,
        `if (value !== true && value !== false) ${misfit}`,
        'digit = value === true ? 1 : 0;',
        ...put(id),
      ];
    }
    if (field.kind === 'oneOf')
      return [`digit = choices${id}.indexOf(${source});`, `if (digit < 0) ${misfit}`, ...put(id)];
    if (field.kind === 'int') {
      const variant = variantOf(field);
      // For 32-bit fields, one unsigned comparison of the digit tests both ends of the range.
      const broken =
        variant === 'int32'
          ? `(value | 0) !== value || digit >>> 0 > max${id} - min${id} >>> 0`
          : `!Number.isInteger(value) || value < min${id} || value > max${id}`;
      return [
        `value = ${source}; digit = value - min${id} | 0;`,
        `if (${broken}) ${misfit}`,
        ...(variant === 'two words' ? [...put(id, '32'), `digit = (value - min${id}) / ${WORD} | 0;`] : []),
        ...put(id),
      ];
    }

    const found = `part${id}`;
    if (field.kind === 'record') {
      return block('', [
        `const ${found} = ${source};`,
        `if (${found} !== ${ownOf(part, copy)} && countKeys(${found}) !== ${part.children.length}) ${misfit}`,
        ...this.packFields(part, found, copy, put, misfit),
      ]);
    }
    const isList = field.kind === 'list';
    return block('', [
      `const ${found} = ${source};`,
      `if (!Array.isArray(${found}) || ${found}.length ${isList ? '>' : '!=='} ${this.lengthOf(part)}) ${misfit}`,
      ...(isList ? [`const length${id} = digit = ${found}.length;`, ...put(id)] : []),
      ...this.eachItem(
        part,
        copy,
        (item, index, itemCopy) => this.packPart(item, `${found}[${index}]`, itemCopy, put, misfit),
        put,
      ),
    ]);
  }

  /** Code for every place of an array or a list. The empty places of a list only move the cursor. */
  private eachItem(
    part: Part,
    copy: string,
    visit: (item: Part, index: string, copy: string) => Lines,
    cursor: Cursor,
  ): Lines {
    const {
      field,
      id,
      children: [item],
    } = part;
    const length = this.lengthOf(part);
    const at = (index: string) => visit(item, index, copy === '0' ? index : `(${copy}) * ${length} + ${index}`);
    const index = `index${id}`;
    if (field.kind === 'list') {
      return [
        ...block(`for (let ${index} = 0; ${index} < length${id}; ${index}++)`, at(index)),
        ...block(`for (let ${index} = length${id}; ${index} < ${length}; ${index}++)`, this.skip(item, cursor)),
      ];
    }
    if (this.root.values <= UNROLLED_VALUES || part.values <= SMALL_ARRAY_VALUES) {
      return Array.from({ length: Number(length) }, (_, position) => at(String(position))).flat();
    }
    return block(`for (let ${index} = 0; ${index} < ${length}; ${index}++)`, at(index));
  }

  private skip(part: Part, cursor: Cursor): Lines {
    const { field, id, children } = part;
    if (field.kind === 'record') return children.flatMap((child) => this.skip(child, cursor));
    const low = variantOf(field) === 'two words' ? cursor(id, '32', '-1') : [];
    const own = field.kind === 'array' ? [] : ['digit = 0;', ...low, ...cursor(id)];
    if (children.length === 0) return own;
    const loop = `for (let index${id} = 0; index${id} < ${this.lengthOf(part)}; index${id}++)`;
    return [...own, ...block(loop, this.skip(children[0], cursor))];
  }

  private lengthOf({ field, id }: Part): string {
    const variant = variantOf(field);
    return typeof variant === 'number' ? String(variant) : `places${id}`;
  }
}

/** Code that reads or writes one `digit` of field `id`, and moves on. */
type Cursor = (id: number, bits?: string, mask?: string) => Lines;

function member(object: string, name: string): string {
  return `${object}[${JSON.stringify(name)}]`;
}

function ownOf({ id, copies }: Part, copy: string): string {
  return copies ? `own${id}[${copy}]` : `own${id}`;
}

function declareContainer({ field, id, copies, children }: Part): Lines {
  if (children.length === 0 && field.kind !== 'record') return [];
  const members = children.map((child) => `${JSON.stringify(child.name)}: ${blank(child.field)}`);
  const literal = field.kind === 'record' ? `{ ${members.join(', ')} }` : '[]';
  return [`var own${id} = ${copies ? `Array.from({ length: ${copies} }, () => (${literal}))` : literal};`];
}

function declareRange({ field, id }: Part, fixed: boolean): Lines {
  if (field.kind === 'record') return [];
  const variant = variantOf(field);
  const read = (name: string, value: number) =>
    fixed ? String(value) : `fields[${id}].${name}${variant === 'int32' ? ' | 0' : ''}`;
  const lines: Lines = [];
  let span = '1';
  if (field.kind === 'int') {
    lines.push(`const min${id} = ${read('min', field.min)}, max${id} = ${read('max', field.max)};`);
    span = variant === 'two words' ? `(max${id} - min${id}) / ${WORD}` : `max${id} - min${id}`;
  } else if (field.kind === 'oneOf') {
    lines.push(`const choices${id} = fields[${id}].choices;`);
    span = `choices${id}.length - 1`;
  } else if (field.kind !== 'bool') {
    lines.push(`const places${id} = ${read('length', field.length)};`);
    span = `places${id}`;
  }
  if (field.kind === 'array') return lines;
  const bits = bitsFor(spanOf(field) / (variant === 'two words' ? WORD : 1));
  if (fixed) return [...lines, `const bits${id} = ${bits}, mask${id} = ${maskFor(bits)};`];
  return [
    ...lines,
    `const bits${id} = 32 - Math.clz32(${span}), mask${id} = bits${id} === 32 ? -1 : ~(-1 << bits${id});`,
  ];
}

/** A first value of the right type, so that V8 settles on the object's layout at once. */
function blank(field: Encoding): string {
  return field.kind === 'int' ? '0' : field.kind === 'bool' ? 'false' : field.kind === 'oneOf' ? '""' : 'null';
}

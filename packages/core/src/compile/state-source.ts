// Source text that moves a state between its key and the one plain object on which rules run.
// It follows the layout of `Codec`, by counting `shift` up as it goes, so one function can serve a game at every size.
// Where the ranges are written in as numbers, V8 folds the counting away.
import type { Encoding } from '../spec/fields';
import { WORD } from './codec';
import { listParts, type Part, UNROLLED_VALUES, variantOf } from './parts';
import { block, type Captures, type Lines } from './source-text';
import { containerSource, declareRange } from './state-declarations';

/** An array this small is written out item by item even in a large state. */
const SMALL_ARRAY_VALUES = 8;

/** Code that reads or writes one `digit` of field `id`, and moves on. */
type Cursor = (id: number, bits?: string, mask?: string) => Lines;

/** Which of a part's copies is meant: a number, or source text inside a loop. */
type Copy = number | string;

export class StateSource {
  private readonly parts: Part[] = [];
  private readonly root: Part;

  constructor(
    state: Encoding,
    private readonly captures: Captures,
    private readonly known: { readonly fixed: boolean; readonly oneWord: boolean },
  ) {
    this.root = listParts(state, this.parts);
    // Rules may swap these for others, so `unpack` puts them back.
    for (const part of this.parts) {
      if (part.field.kind === 'record' || part.children.length > 0)
        captures.add(`own${part.id}`, containerSource(part));
    }
  }

  /** Declares `s`, and each field's range. */
  declarations(): Lines {
    return ['const s = own0;', ...this.parts.flatMap((part) => declareRange(part, this.known.fixed))];
  }

  /** Fills `s` from the key that starts at `words[start]`. */
  unpack(words: string, start: string, firstWord = `${words}[at]`): Lines {
    const take: Cursor = (id, bits = `bits${id}`, mask = `mask${id}`) => [
      ...(this.known.oneWord ? [] : [`if (shift + ${bits} > 32) { word = ${words}[++at]; shift = 0; }`]),
      `digit = word >> shift & ${mask}; shift = shift + ${bits} | 0;`,
    ];
    return [`at = ${start}; word = ${firstWord}; shift = 0;`, ...this.unpackFields(this.root, 's', 0, take)];
  }

  /** Writes the key of `s` to `words[start]`, or runs `misfit` if a value does not fit. */
  pack(words: string, start: string, misfit: string): Lines {
    const put: Cursor = (id, bits = `bits${id}`) => [
      ...(this.known.oneWord ? [] : [`if (shift + ${bits} > 32) { ${words}[at++] = word; word = shift = 0; }`]),
      `word |= digit << shift; shift = shift + ${bits} | 0;`,
    ];
    const fields = this.packFields(this.root, 's', 0, put, misfit);
    return [`at = ${start}; word = shift = 0;`, ...fields, `${words}[at] = word;`];
  }

  /** An undeclared key stays on the solver's own objects, so one look after many moves finds it. */
  checkKeys(misfit: string): Lines {
    return this.parts
      .filter(({ field }) => field.kind === 'record')
      .map(({ id, copies, children }) => {
        const check = (own: string) => `if (countKeys(${own}) !== ${children.length}) ${misfit}`;
        return copies ? `for (let at = 0; at < own${id}.length; at++) ${check(`own${id}[at]`)}` : check(`own${id}`);
      });
  }

  private unpackFields(record: Part, object: string, copy: Copy, take: Cursor): Lines {
    return record.children.flatMap((child) => this.unpackPart(child, member(object, child), copy, take));
  }

  private unpackPart(part: Part, target: string, copy: Copy, take: Cursor): Lines {
    const { field, id } = part;
    // A table, because a branch on the digit would often be guessed wrong.
    if (field.kind === 'bool')
      return [...take(id), `${target} = ${this.captures.add('flags', '[false, true]')}[digit];`];
    if (field.kind === 'oneOf') return [...take(id), `${target} = ${this.choicesOf(part)}[digit];`];
    if (field.kind === 'int') {
      const variant = variantOf(field);
      if (variant === 'int32') return [...take(id), `${target} = digit + min${id} | 0;`];
      if (variant === 'double') return [...take(id), `${target} = (digit >>> 0) + min${id};`];
      const low = [...take(id, '32', '-1'), 'low = digit >>> 0;'];
      return [...low, ...take(id), `${target} = digit * ${WORD} + low + min${id};`];
    }

    const own = `part${id}`;
    const attach = [`const ${own} = ${this.ownOf(part, copy)};`, `if (${target} !== ${own}) ${target} = ${own};`];
    if (field.kind === 'record') return block('', [...attach, ...this.unpackFields(part, own, copy, take)]);
    const shorten =
      field.kind === 'list'
        ? [...take(id), `const length${id} = digit;`, `while (${own}.length > length${id}) ${own}.pop();`]
        : [`if (${own}.length > places${id}) ${own}.length = places${id};`];
    const items = this.eachItem(part, copy, take, (item, index, of) =>
      this.unpackPart(item, `${own}[${index}]`, of, take),
    );
    return block('', [...attach, ...shorten, ...items]);
  }

  private packFields(record: Part, object: string, copy: Copy, put: Cursor, misfit: string): Lines {
    return record.children.flatMap((child) => this.packPart(child, member(object, child), copy, put, misfit));
  }

  private packPart(part: Part, source: string, copy: Copy, put: Cursor, misfit: string): Lines {
    const { field, id } = part;
    if (field.kind === 'int') return packInt(part, source, put, misfit);
    if (field.kind === 'bool') {
      return [
        `value = ${source}; digit = +(value === true);`,
        `if (digit === +(value === false)) ${misfit}`,
        ...put(id),
      ];
    }
    if (field.kind === 'oneOf') {
      return [`value = ${source}; digit = ${this.positionOfValue(part)};`, `if (digit < 0) ${misfit}`, ...put(id)];
    }

    const found = `part${id}`;
    if (field.kind === 'record') {
      return block('', [
        `const ${found} = ${source};`,
        `if (${found} !== ${this.ownOf(part, copy)} && countKeys(${found}) !== ${part.children.length}) ${misfit}`,
        ...this.packFields(part, found, copy, put, misfit),
      ]);
    }
    const isList = field.kind === 'list';
    return block('', [
      `const ${found} = ${source};`,
      `if (!Array.isArray(${found}) || ${found}.length ${isList ? '>' : '!=='} places${id}) ${misfit}`,
      ...(isList ? [`const length${id} = digit = ${found}.length;`, ...put(id)] : []),
      ...this.eachItem(part, copy, put, (item, index, of) =>
        this.packPart(item, `${found}[${index}]`, of, put, misfit),
      ),
    ]);
  }

  /** Code for every place of an array or a list. The empty places of a list only move the cursor. */
  private eachItem(
    part: Part,
    copy: Copy,
    cursor: Cursor,
    visit: (item: Part, index: Copy, copy: Copy) => Lines,
  ): Lines {
    const { field, id } = part;
    const [item] = part.children;
    const place = (index: Copy, itemCopy: Copy): Lines => {
      const filled = visit(item, index, itemCopy);
      if (field.kind === 'array') return filled;
      return [...block(`if (${index} < length${id})`, filled), ...block('else', this.skip(item, cursor))];
    };
    const copyAt = (index: Copy) => (copy === 0 ? index : `(${copy}) * places${id} + ${index}`);

    if (this.root.values > UNROLLED_VALUES && part.values > SMALL_ARRAY_VALUES) {
      return block(loopOver(part), place(`index${id}`, copyAt(`index${id}`)));
    }
    const length = variantOf(field) as number;
    const places = Array.from({ length }, (_, index) => index);
    return places.flatMap((index) => place(index, typeof copy === 'number' ? copy * length + index : copyAt(index)));
  }

  private skip(part: Part, cursor: Cursor): Lines {
    const { field, id, children } = part;
    if (field.kind === 'record') return children.flatMap((child) => this.skip(child, cursor));
    const low = variantOf(field) === 'two words' ? cursor(id, '32', '-1') : [];
    const own = field.kind === 'array' ? [] : ['digit = 0;', ...low, ...cursor(id)];
    return children.length === 0 ? own : [...own, ...block(loopOver(part), this.skip(children[0], cursor))];
  }

  private ownOf({ id, copies }: Part, copy: Copy): string {
    if (!copies) return `own${id}`;
    return typeof copy === 'number' ? this.captures.add(`own${id}_${copy}`, `$own${id}[${copy}]`) : `own${id}[${copy}]`;
  }

  private choicesOf({ id }: Part): string {
    return this.captures.add(`choices${id}`, `fields[${id}].choices`);
  }

  /** The position of `value` among a field's choices, or -1. */
  private positionOfValue(part: Part): string {
    const count = variantOf(part.field);
    if (typeof count !== 'number') return `${this.choicesOf(part)}.indexOf(value)`;
    const choice = (at: number) => this.captures.add(`choice${part.id}_${at}`, `fields[${part.id}].choices[${at}]`);
    return `${Array.from({ length: count }, (_, at) => `value === ${choice(at)} ? ${at} : `).join('')}-1`;
  }
}

function packInt({ field, id }: Part, source: string, put: Cursor, misfit: string): Lines {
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

function member(object: string, { name }: Part): string {
  return `${object}[${JSON.stringify(name)}]`;
}

function loopOver({ id }: Part): string {
  return `for (let index${id} = 0; index${id} < places${id}; index${id}++)`;
}

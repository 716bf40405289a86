// Source text that turns one plain value into its digit, and back.
import type { Layout } from './cursors';
import { type Part, variantOf } from './parts';
import type { Lines } from './source-text';

export class DigitSource {
  constructor(private readonly layout: Layout) {}

  /** The value that `digit` stands for, in a field of one digit. */
  valueOfDigit(part: Part): string {
    const { captures } = this.layout;
    // A table, because a branch on the digit would often be mispredicted.
    if (part.field.kind === 'bool') return `${captures.add('flags', '[false, true]')}[digit]`;
    if (part.field.kind === 'oneOf') return `${this.choicesOf(part)}[digit]`;
    if (part.field.kind === 'opaque') return `${this.tableOf(part)}.valueAt(digit)`;
    const min = this.number(part, 'min');
    return variantOf(part.field) === 'int32' ? `digit + ${min} | 0` : `(digit >>> 0) + ${min}`;
  }

  /** Sets `digit` to the lowest one of `value`, or runs `misfit`. */
  digitOfValue(part: Part, misfit: string): Lines {
    if (part.field.kind === 'bool')
      return ['digit = +(value === true);', `if (digit === +(value === false)) ${misfit}`];
    if (part.field.kind === 'oneOf') return [`digit = ${this.positionOfValue(part)};`, `if (digit < 0) ${misfit}`];
    // Rules must go on with the value that the table holds, so that it notices a change.
    if (part.field.kind === 'opaque')
      return [`if (value === undefined) ${misfit}`, `digit = ${this.tableOf(part)}.idOf(value);`, 'foreign = true;'];
    const [min, max] = [this.number(part, 'min'), this.number(part, 'max')];
    // For 32-bit fields, one unsigned comparison of the digit tests both ends of the range.
    const broken =
      variantOf(part.field) === 'int32'
        ? `(value | 0) !== value || digit >>> 0 > ${max} - ${min} >>> 0`
        : `!Number.isInteger(value) || value < ${min} || value > ${max}`;
    return [`digit = value - ${min} | 0;`, `if (${broken}) ${misfit}`];
  }

  /** A number of a field's declaration: written in where the shape fixes it, and otherwise read from the field. */
  number({ field, id }: Part, name: 'min' | 'max' | 'length'): string {
    const { captures, fixed } = this.layout;
    const variant = variantOf(field);
    const value = (field as unknown as Record<string, number>)[name];
    if (fixed || typeof variant === 'number') return value < 0 ? `(${value})` : String(value);
    const capture = [name === 'length' ? `places${id}` : name + id, `fields[${id}].${name}`] as const;
    return variant === 'int32' || variant === 'long' ? captures.addInteger(...capture) : captures.add(...capture);
  }

  private tableOf({ id }: Part): string {
    return this.layout.captures.add(`table${id}`, `fields[${id}].table`);
  }

  private choicesOf({ id }: Part): string {
    return this.layout.captures.add(`choices${id}`, `fields[${id}].choices`);
  }

  /** The position of `value` among a field's choices, or -1. */
  private positionOfValue(part: Part): string {
    const { captures, fixed } = this.layout;
    const count = variantOf(part.field);
    if (typeof count !== 'number') return `${this.choicesOf(part)}.indexOf(value)`;
    const choice = (at: number) => captures.add(`choice${part.id}_${at}`, `fields[${part.id}].choices[${at}]`);
    const choices = 'choices' in part.field ? part.field.choices : [];
    // A branch on a piece of a board would often be mispredicted, and distinct strings are quick to compare.
    if (fixed && count <= 4 && new Set(choices.filter((choice) => typeof choice === 'string')).size === count)
      return `${choices.map((_, at) => `${at + 1} * +(value === ${choice(at)})`).join(' + ')} - 1`;
    return `${Array.from({ length: count }, (_, at) => `value === ${choice(at)} ? ${at} : `).join('')}-1`;
  }
}

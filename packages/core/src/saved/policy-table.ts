// A policy as it is stored: each state has a number, and the numbers and their answers are run-length encoded in order.
import type { Encoding } from '../spec/fields';
import type { State } from '../spec/game-spec';
import { tableOf } from '../spec/opaque-fields';

/** A side's mix: each item's position, and its probability. */
export type StoredMix = readonly (readonly [index: number, probability: number])[];

/** A move, or null where the policy has none. */
export type StoredAnswer =
  readonly [action: string, index: number, round?: readonly [reply: number, mine: StoredMix, theirs: StoredMix]] | null;

export interface StoredPolicy {
  /** By opaque field: the keys of its values. */
  readonly opaque: Readonly<Record<string, readonly string[]>>;
  /** The distinct answers. */
  readonly answers: readonly StoredAnswer[];
  /** The gap from each state's number to the next, from -1 on. */
  readonly gaps: string;
  /** For each state, the position of its answer. */
  readonly choices: string;
}

/** Numbers states in mixed radix, first field highest. Unlike a key, that follows from the declared fields alone. */
export class StateNumbers {
  private readonly positions: Map<string, Map<string, number>>;

  constructor(
    private readonly state: Encoding,
    opaque: StoredPolicy['opaque'],
  ) {
    const positionsOf = (texts: readonly string[]) => new Map(texts.map((text, at) => [text, at + 1]));
    this.positions = new Map(Object.entries(opaque).map(([name, texts]) => [name, positionsOf(texts)]));
  }

  /** For a state that fits its fields. */
  numberOf(state: State): bigint {
    return this.append(0n, this.state, state);
  }

  /** `value` is undefined in the empty places of a list. */
  private append(number: bigint, field: Encoding, value: unknown): bigint {
    const digit = (size: number, of: () => number) => number * BigInt(size) + BigInt(value === undefined ? 0 : of());
    if (field.kind === 'int') return digit(field.max - field.min + 1, () => (value as number) - field.min);
    if (field.kind === 'bool') return digit(2, () => Number(value));
    if (field.kind === 'oneOf') return digit(field.choices.length, () => field.choices.indexOf(value as string));
    if (field.kind === 'opaque') {
      const table = tableOf(field);
      const positions = this.positions.get(table.name) ?? new Map();
      // No saved state has the 0 of an unknown value.
      return digit(positions.size + 1, () => positions.get(table.textOf(value)) ?? 0);
    }
    let whole = field.kind === 'list' ? digit(field.length + 1, () => (value as unknown[]).length) : number;
    const parts = value as State | undefined;
    if (field.kind === 'record')
      for (const name in field.fields) whole = this.append(whole, field.fields[name], parts?.[name]);
    else for (let at = 0; at < field.length; at++) whole = this.append(whole, field.item, parts?.[at]);
    return whole;
  }
}

/** As in `1f 0*12 3`: numbers in hexadecimal, each with how often it repeats. */
export function encodeRuns(numbers: readonly (number | bigint)[]): string {
  const runs: string[] = [];
  for (let first = 0, end = 0; first < numbers.length; first = end) {
    while (numbers[end] === numbers[first]) end++;
    runs.push(numbers[first].toString(16) + (end - first > 1 ? `*${end - first}` : ''));
  }
  return runs.join(' ');
}

/** Finds the answer of a state's number by binary search, and never unpacks the runs. */
export function lookUpIn({ gaps, choices, answers }: StoredPolicy): (number: bigint) => StoredAnswer | undefined {
  let last = -1n;
  const stateRuns = decodeRuns(gaps).map((run) => {
    const first = last + run.value;
    last += run.value * run.count;
    return { ...run, first };
  });
  const choiceRuns = decodeRuns(choices);
  return (number) => {
    const run = lastWhere(stateRuns, ({ first }) => first <= number);
    if (!run) return undefined;
    const steps = (number - run.first) / run.value;
    if (steps >= run.count || run.first + steps * run.value !== number) return undefined;
    return answers[Number(lastWhere(choiceRuns, ({ position }) => position <= run.position + steps)?.value)];
  };
}

function decodeRuns(text: string): { value: bigint; count: bigint; position: bigint }[] {
  let end = 0n;
  return Array.from(text.matchAll(/(\w+)(?:\*(\d+))?/g), ([, value, count = 1]) => {
    const position = end;
    end += BigInt(count);
    return { value: BigInt(`0x${value}`), count: BigInt(count), position };
  });
}

/** `holds` must be true of all items up to some place, and of none after. */
function lastWhere<T>(items: readonly T[], holds: (item: T) => boolean): T | undefined {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(items[middle])) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

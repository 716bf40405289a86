import { TurnwiseError } from '@turnwise/core';
import type { Ledger, RandomStream } from '@turnwise/core/internal';
import { exp } from './arithmetic';
import { ABSENT, type Inputs } from './inputs';

const HIDDEN = 32;
/** The slope of a hidden unit below 0. */
const LEAK = 0.05;
/** The scale of a number's features: those that interpolate between its two nearest knots, and its linear one. */
const KNOT_SCALE = 0.7;
const LINEAR_SCALE = 2;
/** The output layer's learning rate, as a multiple of the hidden layer's. */
const OUTPUT_RATE = 0.3;
const ZEROS = new Float64Array(HIDDEN);

/** All that a network has learned. */
export interface Weights {
  /** One row of `HIDDEN` weights for each feature. */
  readonly weights: Float64Array;
  /** One for each hidden unit, and then the bias. */
  readonly outputs: Float64Array;
}

export function initialWeights(inputs: Inputs, random: RandomStream, ledger: Ledger): Weights {
  const bytes = 8 * HIDDEN * inputs.rows;
  if (bytes > ledger.free)
    throw new TurnwiseError(`learn needs ${bytes} bytes for this game, which is above maxMemory.`);
  ledger.charge(bytes);
  const size = 1 / Math.sqrt(inputs.list.length);
  return {
    weights: new Float64Array(HIDDEN * inputs.rows).map(() => (random.fraction() - 0.5) * size),
    outputs: new Float64Array(HIDDEN + 1).map((_, unit) => (unit === HIDDEN ? 0 : (unit % 2 ? -1 : 1) * 0.1)),
  };
}

/**
 * The value function: a perceptron with one hidden layer, on sparse features. A move changes few fields, so the
 * states one move away from the base state are valued from their differences alone. 8 bytes a weight.
 */
export class Network {
  private readonly weights: Float64Array;
  private readonly outputs: Float64Array;
  /** The inputs and the hidden sums of the base state, and of the last one valued from it. */
  private readonly base: Float64Array;
  private readonly baseSums = new Float64Array(HIDDEN);
  private readonly near: Float64Array;
  private readonly nearSums = new Float64Array(HIDDEN);
  /** The features that are not zero: the offsets of their rows in `weights`, and their values. */
  private readonly rows: Int32Array;
  private readonly amounts: Float64Array;
  private active = 0;

  constructor(
    private readonly inputs: Inputs,
    private readonly isShare: boolean,
    { weights, outputs }: Weights,
  ) {
    if (weights.length !== HIDDEN * inputs.rows)
      throw new TurnwiseError('What this player learned does not fit the game. Train it and save it again.');
    const count = inputs.list.length;
    this.weights = weights;
    this.outputs = outputs;
    this.base = new Float64Array(count);
    this.near = new Float64Array(count);
    this.rows = new Int32Array(6 * count + 4);
    this.amounts = new Float64Array(6 * count + 4);
  }

  /** Values the state whose key starts at `keys[at]`, and makes it the base state. */
  setBase(keys: Int32Array, at: number): number {
    const { base } = this;
    this.inputs.read(keys, at, base);
    this.active = 0;
    for (let input = 0; input < base.length; input++) this.activate(input, base[input], 1);
    return this.sum(ZEROS, this.baseSums);
  }

  /** Values a state, the quicker the more it is like the base state. */
  valueNear(key: Int32Array): number {
    const { base, near } = this;
    this.inputs.read(key, 0, near);
    this.active = 0;
    for (let input = 0; input < near.length; input++) {
      if (near[input] === base[input]) continue;
      const first = this.active;
      this.activate(input, base[input], -1);
      this.activate(input, near[input], 1, first);
    }
    return this.sum(this.baseSums, this.nearSums);
  }

  /** One step of gradient descent, which raises the value of the base state. Call it straight after `setBase`. */
  descend(step: number): void {
    const { weights, outputs, baseSums, nearSums: slopes, rows, amounts, active } = this;
    const outputStep = step * OUTPUT_RATE;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const slope = baseSums[unit] > 0 ? 1 : LEAK;
      slopes[unit] = step * slope * outputs[unit];
      outputs[unit] += outputStep * slope * baseSums[unit];
    }
    outputs[HIDDEN] += outputStep;
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      const [a, b, c, d] = [slopes[unit], slopes[unit + 1], slopes[unit + 2], slopes[unit + 3]];
      for (let entry = 0; entry < active; entry++) {
        const at = rows[entry] + unit;
        const amount = amounts[entry];
        weights[at] += amount * a;
        weights[at + 1] += amount * b;
        weights[at + 2] += amount * c;
        weights[at + 3] += amount * d;
      }
    }
  }

  /** Adds the features of one input's value, times `sign`. Equal features from the entry `first` on are summed. */
  private activate(input: number, value: number, sign: number, first = this.active): void {
    if (value === ABSENT) return;
    const { firstRow, knots } = this.inputs.list[input];
    if (knots === undefined) {
      this.add(firstRow + value, sign, first);
      return;
    }
    let below = 0;
    while (below + 2 < knots.length && knots[below + 1] <= value) below++;
    const part = (value - knots[below]) / (knots[below + 1] - knots[below]);
    this.add(firstRow, sign * LINEAR_SCALE * ((below + part) / (knots.length - 1) - 0.5), first);
    if (part < 1) this.add(firstRow + 1 + below, sign * (1 - part) * KNOT_SCALE, first);
    if (part > 0) this.add(firstRow + 2 + below, sign * part * KNOT_SCALE, first);
  }

  private add(row: number, amount: number, first: number): void {
    const { rows, amounts } = this;
    let entry = first;
    while (entry < this.active && rows[entry] !== row * HIDDEN) entry++;
    if (entry === this.active) {
      rows[this.active] = row * HIDDEN;
      amounts[this.active++] = 0;
    }
    amounts[entry] += amount;
  }

  /** Adds the rows of the active features to `from`, and returns the output. Eight sums at a time stay in registers. */
  private sum(from: Float64Array, sums: Float64Array): number {
    const { weights, outputs, rows, amounts, active } = this;
    for (let unit = 0; unit < HIDDEN; unit += 8) {
      let a = from[unit];
      let b = from[unit + 1];
      let c = from[unit + 2];
      let d = from[unit + 3];
      let e = from[unit + 4];
      let f = from[unit + 5];
      let g = from[unit + 6];
      let h = from[unit + 7];
      for (let entry = 0; entry < active; entry++) {
        // The mask shows V8 that the sums below cannot overflow.
        const at = (rows[entry] + unit) & 0x3fffffff;
        const amount = amounts[entry];
        a += amount * weights[at];
        b += amount * weights[at + 1];
        c += amount * weights[at + 2];
        d += amount * weights[at + 3];
        e += amount * weights[at + 4];
        f += amount * weights[at + 5];
        g += amount * weights[at + 6];
        h += amount * weights[at + 7];
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
      sums[unit + 4] = e;
      sums[unit + 5] = f;
      sums[unit + 6] = g;
      sums[unit + 7] = h;
    }
    let total = outputs[HIDDEN];
    // The leaky rectifier without a branch, which would be mispredicted half the time.
    for (let unit = 0; unit < HIDDEN; unit++) {
      total += outputs[unit] * (((1 + LEAK) / 2) * sums[unit] + ((1 - LEAK) / 2) * Math.abs(sums[unit]));
    }
    return this.isShare ? 1 / (1 + exp(-total)) : total;
  }
}

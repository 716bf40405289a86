import { TurnwiseError } from '@turnwise/core';
import type { Ledger, RandomStream } from '@turnwise/core/internal';
import { exp } from './arithmetic';
import { ABSENT, type Inputs } from './inputs';

const HIDDEN = 32;
/** The slope of a hidden unit below 0. */
const LEAK = 0.05;
/** How brightly a number lights its nearest knots, and the row that rises with it. */
const KNOT = 0.7;
const RAMP = 2;
/** The output layer's rate of learning, beside the hidden one's. */
const OUTER_RATE = 0.3;
const NOTHING = new Float64Array(HIDDEN);

/** All that a network has learned. */
export interface Weights {
  /** `HIDDEN` for each row of the inputs. */
  readonly weights: Float64Array;
  /** One for each hidden unit, and then the bias. */
  readonly outputs: Float64Array;
}

export function firstWeights(inputs: Inputs, random: RandomStream, ledger: Ledger): Weights {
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
 * A state's payoff, estimated by a network with one hidden layer. A move changes few fields, so the states one move
 * away from the one in `focus` are valued from their differences alone. 8 bytes a weight.
 */
export class Network {
  private readonly weights: Float64Array;
  private readonly outputs: Float64Array;
  /** The inputs and the hidden sums of the state in focus, and of the last one near it. */
  private readonly focused: Float64Array;
  private readonly focusedSums = new Float64Array(HIDDEN);
  private readonly near: Float64Array;
  private readonly nearSums = new Float64Array(HIDDEN);
  /** The rows that are lit, as offsets into `weights`, and how brightly. */
  private readonly rows: Int32Array;
  private readonly amounts: Float64Array;
  private lit = 0;

  constructor(
    private readonly inputs: Inputs,
    private readonly isShare: boolean,
    { weights, outputs }: Weights,
  ) {
    const count = inputs.list.length;
    this.weights = weights;
    this.outputs = outputs;
    this.focused = new Float64Array(count);
    this.near = new Float64Array(count);
    this.rows = new Int32Array(6 * count + 4);
    this.amounts = new Float64Array(6 * count + 4);
  }

  /** Values the state whose key starts at `keys[at]`, and takes it into focus. */
  focus(keys: Int32Array, at: number): number {
    const { focused } = this;
    this.inputs.read(keys, at, focused);
    this.lit = 0;
    for (let input = 0; input < focused.length; input++) this.light(input, focused[input], 1);
    return this.sum(NOTHING, this.focusedSums);
  }

  /** Values a state, the quicker the more it is like the one in focus. */
  valueNear(key: Int32Array): number {
    const { focused, near } = this;
    this.inputs.read(key, 0, near);
    this.lit = 0;
    for (let input = 0; input < near.length; input++) {
      if (near[input] === focused[input]) continue;
      const first = this.lit;
      this.light(input, focused[input], -1);
      this.light(input, near[input], 1, first);
    }
    return this.sum(this.focusedSums, this.nearSums);
  }

  /** One step of gradient descent, which raises the value of the state in focus. Call it straight after `focus`. */
  nudge(step: number): void {
    const { weights, outputs, focusedSums, nearSums: slopes, rows, amounts, lit } = this;
    const outerStep = step * OUTER_RATE;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const slope = focusedSums[unit] > 0 ? 1 : LEAK;
      slopes[unit] = step * slope * outputs[unit];
      outputs[unit] += outerStep * slope * focusedSums[unit];
    }
    outputs[HIDDEN] += outerStep;
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      const [a, b, c, d] = [slopes[unit], slopes[unit + 1], slopes[unit + 2], slopes[unit + 3]];
      for (let entry = 0; entry < lit; entry++) {
        const at = rows[entry] + unit;
        const amount = amounts[entry];
        weights[at] += amount * a;
        weights[at + 1] += amount * b;
        weights[at + 2] += amount * c;
        weights[at + 3] += amount * d;
      }
    }
  }

  /** Lights the rows of one input's value. Rows that are lit from `first` on are merged with these. */
  private light(input: number, value: number, sign: number, first = this.lit): void {
    if (value === ABSENT) return;
    const { firstRow, knots } = this.inputs.list[input];
    if (knots === undefined) {
      this.add(firstRow + value, sign, first);
      return;
    }
    let below = 0;
    while (below + 2 < knots.length && knots[below + 1] <= value) below++;
    const part = (value - knots[below]) / (knots[below + 1] - knots[below]);
    this.add(firstRow, sign * RAMP * ((below + part) / (knots.length - 1) - 0.5), first);
    if (part < 1) this.add(firstRow + 1 + below, sign * (1 - part) * KNOT, first);
    if (part > 0) this.add(firstRow + 2 + below, sign * part * KNOT, first);
  }

  private add(row: number, amount: number, first: number): void {
    const { rows, amounts } = this;
    let entry = first;
    while (entry < this.lit && rows[entry] !== row * HIDDEN) entry++;
    if (entry === this.lit) {
      rows[this.lit] = row * HIDDEN;
      amounts[this.lit++] = 0;
    }
    amounts[entry] += amount;
  }

  /** Adds the lit rows to `from`, and returns the output. Eight sums at a time stay in registers. */
  private sum(from: Float64Array, sums: Float64Array): number {
    const { weights, outputs, rows, amounts, lit } = this;
    for (let unit = 0; unit < HIDDEN; unit += 8) {
      let a = from[unit];
      let b = from[unit + 1];
      let c = from[unit + 2];
      let d = from[unit + 3];
      let e = from[unit + 4];
      let f = from[unit + 5];
      let g = from[unit + 6];
      let h = from[unit + 7];
      for (let entry = 0; entry < lit; entry++) {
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
    // The leaky rectifier without a branch, which would be guessed wrong half the time.
    for (let unit = 0; unit < HIDDEN; unit++) {
      total += outputs[unit] * (((1 + LEAK) / 2) * sums[unit] + ((1 - LEAK) / 2) * Math.abs(sums[unit]));
    }
    return this.isShare ? 1 / (1 + exp(-total)) : total;
  }
}

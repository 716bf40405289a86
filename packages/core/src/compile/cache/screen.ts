import { offeredMoves } from '../../spec/interpreter';
import { outcomesOf } from '../../spec/outcomes';
import { type Digit, digitIn } from '../codec';
import type { Job } from '../successor-generator';
import { moveIdOf } from '../tags';

const SAMPLES = 12;

/**
 * Whether, in a few of the nodes up to `last`, each move changes digits of at most `mostBits` in all. It uses plain
 * states: V8 runs a rule more slowly once it has met a traced one, so most games that cannot gain must be spared that.
 */
export function changesFewBits(job: Job, keys: Int32Array, last: number, mostBits: number, mostMoves: number): boolean {
  try {
    return isNarrow(job, keys, last, mostBits, mostMoves);
  } catch {
    // The search may never need the node at fault. If it does, the ordinary generator reports it.
    return false;
  }
}

function isNarrow({ rules, codec }: Job, keys: Int32Array, last: number, mostBits: number, mostMoves: number): boolean {
  const changes = new Map<number, Set<Digit>>();
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const start = Math.floor((last * sample) / SAMPLES) * codec.width;
    const state = codec.decode(keys, start);
    for (const move of offeredMoves(rules, state)) {
      const id = moveIdOf(rules, move.action, move.index);
      const changed = changes.get(id) ?? new Set();
      if (changes.set(id, changed).size > mostMoves) return false;
      const [outcome] = outcomesOf(rules, state, move);
      if (!outcome || outcome.ending) continue;
      const next = codec.keyOf(outcome.state);
      for (const digit of codec.digits) if (digitIn(keys, start, digit) !== digitIn(next, 0, digit)) changed.add(digit);
      if ([...changed].reduce((sum, { bits }) => sum + bits, 0) > mostBits) return false;
    }
  }
  return true;
}

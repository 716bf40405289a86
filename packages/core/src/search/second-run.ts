import type { Prepare } from '../checker/checker';
import { interpretedGenerator } from '../compile/interpreted-generator';
import type { Job, Transitions } from '../compile/successor-generator';
import { endingIn } from '../compile/tags';
import { Ledger, Memory } from './stores/memory';
import { sameKey } from './stores/nodes';
import { TransitionBatch } from './stores/transition-batch';

/** Runs nodes again in the interpreter. Its few rows do not count towards `maxMemory`. */
export class SecondRun {
  private readonly transitions: TransitionBatch;
  private readonly memory = new Memory(new Ledger(Infinity));

  constructor(private readonly job: Job) {
    this.transitions = new TransitionBatch(this.memory, job.codec.width);
  }

  /** Whether a node's moves do what the job's rows from `first` up to `end` say. */
  agrees(keys: Int32Array, node: number, first: number, end: number, prepare: Prepare): boolean {
    const { transitions } = this;
    const { out } = this.job;
    const generator = interpretedGenerator({ ...this.job, out: transitions }, prepare);
    for (transitions.winner = -1; generator(keys, node, node + 1) < 0; transitions.winner = -1) transitions.grow();
    if (transitions.count !== end - first || (out.winner === node && transitions.winner !== node)) return false;
    for (let row = 0; row < transitions.count; row++) if (!this.sameRow(row, out, first + row)) return false;
    return true;
  }

  /** The bits of `Transitions.used` that the last node set. */
  get used(): number {
    return this.transitions.used;
  }

  release(): void {
    this.memory.release();
  }

  private sameRow(row: number, out: Transitions, other: number): boolean {
    const { transitions } = this;
    const { rules, codec, wants } = this.job;
    const same = (column: 'costs' | 'probabilities' | 'bounds' | 'guarantees'): boolean =>
      !rules.stakes.differ(transitions[column][row], out[column][other], 0.5);
    const hasLosses = wants.mode === 'values' || (wants.mode === 'paths' && !rules.equalCosts);
    if (hasLosses && !same('costs')) return false;
    if (wants.mode !== 'paths' && transitions.tags[row] !== out.tags[other]) return false;
    if (wants.mode === 'values' && rules.chance && !same('probabilities')) return false;
    if (wants.mode === 'values' && endingIn(transitions.tags[row]) !== 0) return true;
    return (
      sameKey(transitions.keys, row, out.keys, other, codec.width) &&
      (!wants.bound || same('bounds')) &&
      (!wants.guarantee || same('guarantees'))
    );
  }
}

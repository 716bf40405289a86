import type { Prepare } from '../checker/checker';
import { interpretedMachine } from '../compile/interpreted-machine';
import type { Job, Successors } from '../compile/machine';
import { endingIn } from '../compile/tags';
import { Ledger, Memory } from './stores/memory';
import { sameKey } from './stores/nodes';
import { Rows } from './stores/rows';

/** Runs nodes again in the interpreter. Its few rows do not count towards `maxMemory`. */
export class SecondRun {
  private readonly rows: Rows;
  private readonly memory = new Memory(new Ledger(Infinity));

  constructor(private readonly job: Job) {
    this.rows = new Rows(this.memory, job.codec.width);
  }

  /** Whether a node's moves do what the job's rows from `first` up to `end` say. */
  agrees(keys: Int32Array, node: number, first: number, end: number, prepare: Prepare): boolean {
    const { rows } = this;
    const { out } = this.job;
    const machine = interpretedMachine({ ...this.job, out: rows }, prepare);
    for (rows.winner = -1; machine(keys, node, node + 1) < 0; rows.winner = -1) rows.grow();
    if (rows.count !== end - first || (out.winner === node && rows.winner !== node)) return false;
    for (let row = 0; row < rows.count; row++) if (!this.sameRow(row, out, first + row)) return false;
    return true;
  }

  /** The bits of `Successors.used` that the last node set. */
  get used(): number {
    return this.rows.used;
  }

  release(): void {
    this.memory.release();
  }

  private sameRow(row: number, out: Successors, other: number): boolean {
    const { rows } = this;
    const { rules, codec, wants } = this.job;
    const same = (column: 'costs' | 'probabilities' | 'bounds' | 'guarantees'): boolean =>
      !rules.stakes.differ(rows[column][row], out[column][other], 0.5);
    const hasLosses = wants.mode === 'values' || (wants.mode === 'paths' && !rules.equalCosts);
    if (hasLosses && !same('costs')) return false;
    if (wants.mode !== 'paths' && rows.tags[row] !== out.tags[other]) return false;
    if (wants.mode === 'values' && rules.chance && !same('probabilities')) return false;
    if (wants.mode === 'values' && endingIn(rows.tags[row]) !== 0) return true;
    return (
      sameKey(rows.keys, row, out.keys, other, codec.width) &&
      (!wants.bound || same('bounds')) &&
      (!wants.guarantee || same('guarantees'))
    );
  }
}

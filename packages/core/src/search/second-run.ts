// The fast path reuses one object for every state, and runs each rule once. The interpreter runs the same rules again on
// fresh copies. Pure rules cannot tell the difference, so any difference in the rows is a finding.
import { interpretedMachine } from '../compile/interpreted-machine';
import type { Job, Machine, Successors } from '../compile/machine';
import { endingIn } from '../compile/tags';
import { Ledger, Memory } from './stores/memory';
import { sameKey } from './stores/nodes';
import { Rows } from './stores/rows';

/** Runs nodes again in the interpreter, on plain states. Its few rows do not count towards `maxMemory`. */
export class SecondRun {
  private readonly rows: Rows;
  private readonly memory = new Memory(new Ledger(Infinity));
  private readonly machine: Machine;

  constructor(private readonly job: Job) {
    this.rows = new Rows(this.memory, job.codec.width);
    this.machine = interpretedMachine({ ...job, out: this.rows });
  }

  /** Whether a node's moves do what the job's rows from `first` up to `end` say. */
  agrees(keys: Int32Array, node: number, first: number, end: number): boolean {
    const { rows } = this;
    const { out } = this.job;
    for (rows.winner = -1; this.machine(keys, node, node + 1) < 0; rows.winner = -1) rows.grow();
    if (rows.count !== end - first || (out.winner === node && rows.winner !== node)) return false;
    for (let row = 0; row < rows.count; row++) if (!this.sameRow(row, out, first + row)) return false;
    return true;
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

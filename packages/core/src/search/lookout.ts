import type { Job, Machine } from '../compile/machine';
import type { Shape } from '../compile/shape';
import { Rota } from '../spec/plain-records';
import { SearchStopped } from './stopped';
import { Ledger, Memory } from './stores/memory';
import { Rows } from './stores/rows';

/** So many moves are all played again. After those, only a share. */
const WATCHED_WHOLE = 2 ** 16;

/**
 * Where answers come from plain records, it runs some of the same nodes on watched ones, and `slips` counts what they
 * read amiss. Its rows are thrown away, and do not count towards `maxMemory`.
 */
export class Lookout {
  private readonly rota: Rota;
  private readonly memory = new Memory(new Ledger(Infinity));
  private rows: Rows | undefined = undefined;
  private machine: Machine | undefined = undefined;

  constructor(
    private readonly job: Job,
    private readonly shape: Shape,
  ) {
    this.rota = new Rota(shape.lookoutPeriod, WATCHED_WHOLE);
  }

  /** Call with nodes whose moves have just filled the job's rows. */
  follow(keys: Int32Array, from: number, to: number, hasFirstUse: boolean): void {
    if (!this.rota.takes(this.job.out.count + 1) && !hasFirstUse) return;
    this.rows ??= new Rows(this.memory, this.job.codec.width);
    const { rows } = this;
    for (let node = from; node < to; ) {
      this.machine ??= this.shape.lookoutMachine({ ...this.job, out: rows });
      try {
        const next = this.machine(keys, node, to);
        if (next < 0) {
          rows.grow();
          this.machine = undefined;
        } else node = next;
      } catch (error) {
        if (error instanceof SearchStopped) throw error;
        // These moves have just worked on plain records, so the watch itself has upset them.
        this.machine = undefined;
        return;
      }
    }
  }

  release(): void {
    this.memory.release();
    this.rows = this.machine = undefined;
  }
}

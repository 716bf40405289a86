import { Meter } from '../search/meter';
import type { Limits } from '../search/options';

/** What a test of hints may spend: work for the audit, and time for `confirmHints`. */
export interface AuditBudget {
  /** The limits for one search, which may spend this share of what is left. Each of its steps counts `weight` times. */
  take(share: number, weight?: number): Limits;
  /** Lets the last search go on, for this share of what is left. */
  extend(share: number): void;
  /** Starts again in full. A finding is worth explaining, whatever it cost to find. */
  renew(): void;
  /** From 1 down to 0. */
  readonly left: number;
}

/** Setting up a search takes as long as this many moves. */
const WORK_TO_START = 256;

export class WorkBudget implements AuditBudget {
  private readonly meter: Meter;
  private readonly started = performance.now();

  /** `outer` holds the caller's own limits, inside which the audit stays. */
  constructor(
    private work: number,
    private readonly full: number,
    private readonly price: number,
    private readonly outer: Limits,
  ) {
    this.meter = new Meter(outer.signal);
  }

  get spent(): number {
    return this.meter.spent;
  }

  get left(): number {
    return Math.max(0, 1 - this.spent / this.work);
  }

  take(share: number, weight = 1): Limits {
    this.meter.price = this.price * weight;
    this.meter.spent += WORK_TO_START * weight;
    this.extend(share);
    const { timeLimit } = this.outer;
    const timeLeft = timeLimit && Math.max(0, timeLimit - (performance.now() - this.started));
    return { ...this.outer, timeLimit: timeLeft, signal: this.meter };
  }

  extend(share: number): void {
    this.meter.limit = this.spent + share * this.left * this.work;
  }

  renew(): void {
    this.work = this.spent + this.full;
  }
}

export class TimeBudget implements AuditBudget {
  private started = performance.now();

  constructor(
    private readonly ms: number,
    private readonly outer: Limits,
  ) {}

  get left(): number {
    return this.ms > 0 ? Math.max(0, 1 - (performance.now() - this.started) / this.ms) : 0;
  }

  take(share: number): Limits {
    return { ...this.outer, timeLimit: share * this.left * this.ms };
  }

  /** A search's time limit is fixed when it starts. */
  extend(): void {}

  renew(): void {
    this.started = performance.now();
  }
}

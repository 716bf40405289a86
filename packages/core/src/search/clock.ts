import { BATCH_NODES } from '../compile/successor-generator';
import { Meter } from './meter';
import type { Limits } from './options';
import { SearchStopped } from './stopped';

const LONGEST_STRIDE = BATCH_NODES;
const QUICK_STRIDE = 16_384;
const REPORT_EVERY_MS = 100;
/** The work in one quick step. */
const QUICK_WORK = 1 / 8;

/** What a clock needs to know of the search that it times. */
export interface Timed {
  /** Calls `onProgress`. */
  report(): void;
  /** How long it would take to wind up now, in milliseconds. */
  closingTime(): number;
}

/** Watches the time limit and the signal. It looks at least once a millisecond, however slow the rules are. */
export class Clock {
  /** Steps between looks. Work should come in pieces no larger. */
  stride: number;
  /** The steps so far, which measure a search the same on every machine. One is about one move on the fast path. */
  work = 0;
  private meter: Meter | undefined;
  private readonly started = performance.now();
  private countdown = 0;
  private quickCountdown = QUICK_STRIDE;
  private lastLook = this.started;
  private lastReport = this.started;
  private steps = 0;
  private nextReportSteps = 1024;

  constructor(
    private limits: Limits,
    private readonly search: Timed,
  ) {
    const { timeLimit, signal, onProgress } = limits;
    this.meter = signal instanceof Meter ? signal : undefined;
    const watched =
      timeLimit !== undefined || (this.meter ? this.meter.outer : signal) !== undefined || onProgress !== undefined;
    this.stride = watched ? 1 : LONGEST_STRIDE;
    if (!watched) this.countdown = 2 ** 30;
  }

  get elapsed(): number {
    return performance.now() - this.started;
  }

  /** Stops watching. */
  lift(): void {
    this.limits = {};
    this.meter = undefined;
  }

  get signal(): Limits['signal'] {
    return this.limits.signal;
  }

  /** Once the limits are lifted: watches a signal for as long as `work` runs. */
  watching<T>(signal: Limits['signal'], work: () => T): T {
    const { limits, meter } = this;
    this.limits = { signal };
    if (signal instanceof Meter) this.meter = signal;
    this.stride = 1;
    this.countdown = 0;
    try {
      return work();
    } finally {
      this.limits = limits;
      this.meter = meter;
    }
  }

  /** For steps that run rules. */
  tick(steps: number): void {
    this.work += steps;
    this.meter?.spend(steps);
    this.countdown -= steps;
    if (this.countdown < 0) this.look();
  }

  /** For steps that run no rule, and so are quick and uniform. They leave the stride of the rules alone. */
  tickQuickly(steps: number): void {
    this.meter?.spend(steps * QUICK_WORK);
    this.quickCountdown -= steps;
    if (this.quickCountdown >= 0) return;
    this.quickCountdown = QUICK_STRIDE;
    this.enforce(performance.now());
  }

  private look(): void {
    const now = performance.now();
    this.steps += this.stride - this.countdown;
    const scale = Math.min(2, 1 / (now - this.lastLook));
    this.stride = Math.max(1, Math.min(LONGEST_STRIDE, Math.floor(this.stride * scale)));
    this.countdown = this.stride;
    this.lastLook = now;
    this.enforce(now);
  }

  /** Reports progress if that is due, and throws if a limit has been met. */
  enforce(now: number): void {
    const { timeLimit = Infinity, signal, onProgress } = this.limits;
    if (onProgress && (now - this.lastReport >= REPORT_EVERY_MS || this.steps >= this.nextReportSteps)) {
      this.lastReport = now;
      this.nextReportSteps = this.steps * 4;
      this.search.report();
    }
    if (signal?.aborted) throw new SearchStopped('aborted');
    if (now - this.started + this.search.closingTime() >= timeLimit) throw new SearchStopped('time');
  }
}

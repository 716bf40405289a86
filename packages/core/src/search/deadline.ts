import type { Limits } from './options';

/** A time limit as a signal, so that it also covers every search that is started under it. */
export class Deadline {
  private readonly end: number;

  /** `outer` is a signal that may come first. */
  constructor(
    timeLimit = Infinity,
    private readonly outer?: Limits['signal'],
  ) {
    this.end = performance.now() + timeLimit;
  }

  /** In milliseconds. Undefined without a limit. */
  get timeLeft(): number | undefined {
    return this.end === Infinity ? undefined : Math.max(0, this.end - performance.now());
  }

  get aborted(): boolean {
    return this.outer?.aborted === true || performance.now() >= this.end;
  }
}

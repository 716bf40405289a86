import { holds } from '../../spec/ask';
import type { Ending, State } from '../../spec/game-spec';
import { tracedGenerator } from '../shape';
import type { Job, SuccessorGenerator, Tracer } from '../successor-generator';
import { TracedState } from './traced-state';

/** A terminal test, and the digits that it has been seen to read in the states before a move. */
export interface TerminalTest {
  readonly name: Ending;
  readonly digits: Set<number>;
  isAlwaysRun: boolean;
}

/**
 * Runs a generator of its own on a traced state, to learn which digits all the outcomes of a move use.
 *
 * It skips a terminal test while the move has used none of the test's digits, since that must fail as it did before the
 * move. Otherwise every move would depend on both sides' hp.
 */
export class OutcomeTracer implements Tracer {
  /** Undefined on a page that forbids `new Function`. */
  private readonly generator: SuccessorGenerator | undefined;
  private traced: TracedState | undefined = undefined;

  constructor(
    private readonly job: Job,
    tests: readonly TerminalTest[],
  ) {
    const { rules } = job;
    const spec = Object.create(rules.spec);
    for (const test of tests) {
      const value = (state: State): boolean =>
        (test.isAlwaysRun || this.traced?.mayHaveChanged(test.digits) === true) &&
        holds(rules.spec[test.name]?.(state));
      Object.defineProperty(spec, test.name, { value });
    }
    this.generator = tracedGenerator({ ...job, rules: Object.create(rules, { spec: { value: spec } }), tracer: this });
  }

  /**
   * Adds a node's rows after those that the job has, and returns the digits that they used, in the order of first use.
   * Undefined if the run cannot be trusted. The batch must have room.
   */
  trace(keys: Int32Array, node: number): number[] | undefined {
    this.traced?.restart();
    try {
      if (this.generator?.(keys, node, node + 1, this.job.out.count) !== node + 1) return undefined;
      return this.traced?.hasEscaped === false ? this.traced.used() : undefined;
    } catch {
      return undefined;
    }
  }

  hide(isUnpacking: boolean): void {
    this.traced?.hide(isUnpacking);
  }

  show(state: State): void {
    this.traced ??= new TracedState(this.job.rules.state, state, { isReused: true });
    this.traced.show();
  }
}

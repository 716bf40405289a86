import { asFinding, Checker, type Rerun, repeats, UNREPEATABLE } from '../checker/checker';
import { type HintRules, inspectState } from '../checker/purity';
import { SharedSteps } from '../checker/shared-steps';
import type { Job } from '../compile/successor-generator';
import { copyState } from '../spec/ask';
import { AuditError, RuleError } from '../spec/errors';
import type { State } from '../spec/game-spec';
import { runSteps } from '../spec/interpreter';
import { outcomeText } from '../spec/opaque-fields';
import { hasOpeningSteps, startOf } from '../spec/outcomes';
import { pausePlanOf } from '../spec/pauses';
import { RandomStream } from '../spec/random-stream';
import { SampledTurn } from '../spec/sampled-turn';
import { refusingRandom } from '../spec/watch';
import { type Allowance, INTERPRETED_MOVE, priceOfCheck } from './allowance';
import { placeAt, stateBefore } from './replay';
import type { Search } from './search';
import { SecondRun } from './second-run';
import type { Nodes } from './stores/nodes';

/** A node with more outcomes is only sampled, a few of each action and move. */
const MOST_OUTCOMES = 2048;
const SAMPLE_BREADTH = 6;

/** Picks the nodes of a search that go to the checker, and holds its reruns against the search's own rows. */
export class RuleWatch {
  private readonly checker: Checker;
  private readonly sharedSteps: SharedSteps;
  private readonly hints: HintRules;

  constructor(
    private readonly search: Search,
    private readonly job: Job,
    private readonly allowance: Allowance,
  ) {
    const { rules } = search.problem;
    const { bound, guarantee, canonical, guess } = rules.spec;
    const declared = {
      bound: Boolean(bound),
      guarantee: Boolean(guarantee),
      canonical: Boolean(canonical),
      guess: Boolean(guess),
    };
    this.hints = search.setup.watchesEveryState ? declared : job.wants;
    this.checker = new Checker(rules, this.hints);
    this.sharedSteps = new SharedSteps(rules);
    search.counters.isWatched = true;
    if (hasOpeningSteps(rules, search.options.from, startOf(rules, undefined))) asFinding(() => this.checkOpening());
  }

  /** Checks those that are due among the nodes whose moves have just filled the job's rows, or else all of them. */
  look(nodes: Nodes, from: number, to: number, checksAll: boolean): void {
    const { search, job } = this;
    const { out } = job;
    const price = priceOfCheck(search.problem.codec);
    const second = new SecondRun(job);
    let { unused } = this.allowance;
    try {
      for (let node = from, first = 0, end = 0; node < to; node++, first = end) {
        if (to - from === 1) end = out.count;
        else while (end < out.count && out.parents[end] === node) end++;
        const work = price * (end - first + 1);
        if (!this.allowance.takes(work) && !checksAll) continue;
        if (search.setup.watchesEveryState) search.budget.clock.tick(INTERPRETED_MOVE * (end - first + 1));
        const isVast = work > MOST_OUTCOMES && !search.setup.watchesEveryState;
        const rerun: Rerun = (prepare) => second.agrees(nodes.keys.data, node, first, end, prepare);
        if (!isVast) this.check(nodes, node, rerun);
        // A rule that changes an item may leave the same rows, so its first use gets the closer look too.
        if (isVast || (second.used & unused) !== 0) this.check(nodes, node);
        unused &= ~second.used;
      }
    } finally {
      second.release();
    }
  }

  finish(): void {
    if (!pausePlanOf(this.search.problem.rules).isRepeatable) throw new AuditError(UNREPEATABLE.replace(' here', ''));
    this.checker.finish(~this.allowance.unused);
  }

  /** With no `rerun`, it inspects a few moves and outcomes one by one. */
  private check(nodes: Nodes, node: number, rerun?: Rerun): void {
    const { search, hints } = this;
    const stateOf = (): State => stateBefore(search.problem, nodes, node);
    const sample: Rerun = (prepare) => {
      inspectState(search.problem.rules, prepare(stateOf()), hints, SAMPLE_BREADTH);
      return true;
    };
    try {
      const isBetweenSteps = search.problem.codec.stageOf(nodes.keys.data, node * nodes.width) !== 0;
      if (!isBetweenSteps) asFinding(() => this.sharedSteps.check(stateOf));
      this.checker.check(stateOf, rerun ?? sample);
    } catch (error) {
      throw error instanceof RuleError ? placeAt(search, error, nodes, node) : error;
    }
  }

  /** Plays the steps before the first choice, with some of their rolls. */
  private checkOpening(): void {
    const { rules } = this.search.problem;
    const { watchesEveryState } = this.search.setup;
    if (watchesEveryState)
      refusingRandom(() => {
        for (const _ of this.search.openings());
      });
    for (let roll = 0; roll < (rules.chance ? SAMPLE_BREADTH : 1); roll++) {
      const open = (state: State): string =>
        outcomeText(
          runSteps(rules, { state, move: undefined }, new SampledTurn(rules, new RandomStream().start(0, 0, roll))),
          rules.opaque,
        );
      const expected = open(rules.start);
      if (!repeats((prepare) => open(prepare(copyState(rules.start, rules.opaque))) === expected, rules.opaque))
        throw new AuditError(UNREPEATABLE, [], { state: rules.start, moves: [] });
    }
  }
}

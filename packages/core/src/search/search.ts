import { withPlan } from '../play/lazy-plan';
import type { State } from '../spec/game-spec';
import type { Outcome } from '../spec/interpreter';
import type { MoveRef } from '../spec/moves';
import { openingsFrom, outcomesOf } from '../spec/outcomes';
import type { Rules } from '../spec/rules';
import { type Allowance, allowanceFor } from './allowance';
import { SearchBudget } from './budget';
import { Guesser } from './guesser';
import { Incumbent } from './incumbent';
import { type SolveOptions, validateOptions } from './options';
import { SearchProblem } from './problem';
import { replay } from './replay';
import type { Stats } from './result';
import { Prefetchers } from './threads/prefetcher';
import { POOL } from './threads/worker-pool';

/** A line of play that the interpreter holds counts at about three times its size: the heap needs room to collect. */
const BYTES_PER_LINE = 1000;
const BYTES_PER_VALUE = 32;

/** What the library, and not the user, decides about a search. */
export interface SearchSetup {
  /** For `stats`, where no engine is run. */
  readonly engineName?: string;
  /** For `check`, which takes no sample. */
  readonly watchesEveryState?: boolean;
  /** Whether moves may be looked up in the transition cache. By default they may. */
  readonly mayUseCache?: boolean;
  /** Where its policy counts its work, if it answers for another search's policy. */
  readonly policyWork?: PolicyWork;
  /** Makes it a side search of this one. */
  readonly main?: Search;
}

/** How often a policy has run the rules. Whoever asks it many times can keep a repeatable budget by this. */
export interface PolicyWork {
  runs: number;
}

/** What a search and its side searches have done between them. */
interface Counters {
  engineName: string;
  /** The most states held at once. */
  stored: number;
  expanded: number;
  pruned: number;
  /** Whether the checker has looked at any state. */
  isWatched: boolean;
}

/** One run: its problem, its budget and its incumbent. Code that needs only one of the three takes only that. */
export class Search {
  readonly problem: SearchProblem;
  readonly budget: SearchBudget;
  readonly incumbent: Incumbent;
  readonly counters: Counters;
  readonly policyWork: PolicyWork;
  /** A copy, because a plan or a policy reads them long after the caller has moved on. */
  readonly options: SolveOptions;
  /** What the audit may spend. There is none with `audit: false`. */
  readonly allowance: Allowance | undefined;
  readonly prefetchers: Prefetchers | undefined;
  /** Only in a game with a `guess`. */
  readonly guesser: Guesser | undefined;
  observer: SolveOptions['observer'];
  /** Whether whoever runs it will start again if the transition cache proves stale. */
  canStartAgain = false;

  constructor(
    rules: Rules,
    options: SolveOptions,
    readonly setup: SearchSetup = {},
  ) {
    validateOptions(options);
    const { main, engineName = '', policyWork = { runs: 0 } } = setup;
    const copy = { ...options };
    this.allowance = main ? main.allowance : allowanceFor(options.audit)?.open();
    this.budget = new SearchBudget(copy, () => this.report(), main?.budget);
    this.problem = main?.problem ?? new SearchProblem(rules, options);
    this.incumbent = main?.incumbent ?? new Incumbent();
    this.counters = main?.counters ?? { engineName, stored: 0, expanded: 0, pruned: 0, isWatched: false };
    this.policyWork = policyWork;
    this.observer = main ? undefined : options.observer;
    if (options.from) copy.from = this.problem.from;
    this.options = copy;
    // Each thread would number opaque values in its own way.
    const pool = rules.opaque ? undefined : options[POOL];
    // A search for the least cost keeps its threads, which are running ahead of it when it pauses.
    if (main) this.prefetchers = rules.stakes.countsCost ? undefined : main.prefetchers;
    else this.prefetchers = pool && new Prefetchers(pool);
    this.guesser =
      main?.guesser ?? (rules.spec.guess && new Guesser(this.problem, this.budget.clock, this.allowance !== undefined));
  }

  /** A search of the same problem, to run in this one's pauses. It has its own budget, and offers its plays to the same incumbent. */
  sideSearch(): Search {
    return new Search(this.problem.rules, this.options, { ...this.setup, main: this });
  }

  /** The ways in which play can begin. A deal can have millions, so they are found under the limits, and not kept. */
  openings(): Iterable<Outcome> {
    const { rules, opening, opensByChance } = this.problem;
    return opensByChance ? openingsFrom(rules, opening.state, this.outcomesOf(opening.state, undefined)) : [opening];
  }

  /** The interpreter's outcomes of a move, under the limits on time and memory. */
  *outcomesOf(state: State, move: MoveRef | undefined): Generator<Outcome> {
    const { clock, ledger } = this.budget;
    const bytesEach = BYTES_PER_LINE + BYTES_PER_VALUE * this.problem.codec.digits.length;
    let charged = 0;
    const tick = (held: number): void => {
      clock.tick(1);
      if (held <= charged) return;
      ledger.charge((held - charged) * bytesEach);
      charged = held;
    };
    try {
      yield* outcomesOf(this.problem.rules, state, move, { runs: Infinity, tick });
    } finally {
      ledger.used -= charged * bytesEach;
    }
  }

  /** Ends the search. What its result is asked afterwards meets no limit but that on memory, and nobody watches. */
  liftLimits(): void {
    this.budget.lift();
    this.observer = undefined;
    this.canStartAgain = false;
  }

  stats(): Stats {
    const { engineName: engine, stored, expanded, pruned } = this.counters;
    return { engine, stored, expanded, pruned, bytes: this.budget.ledger.peak, ms: this.budget.clock.elapsed };
  }

  /** Calls `onProgress`. */
  report(): void {
    const { onProgress } = this.options;
    if (!onProgress) return;
    const route = this.incumbent.route();
    const { loss } = this.incumbent;
    const { stakes } = this.problem.rules;
    const pending = loss.pending?.();
    const lower = stakes.clamp(Math.max(loss.lower, pending?.lower ?? -Infinity));
    const upper = stakes.clamp(Math.min(loss.upper, pending?.upper ?? Infinity));
    const known = {
      bestCost: stakes.countsCost ? loss.upper : Infinity,
      bestValue: stakes.worth(upper),
      provenBound: stakes.worth(Math.min(lower, upper)),
    };
    onProgress(withPlan({ ...this.stats(), ...known }, route && (() => replay(this.problem, route).steps)));
  }
}

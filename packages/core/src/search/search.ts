import { Codec } from '../compile/codec';
import { Stages } from '../compile/stages';
import { withPlan } from '../play/lazy-plan';
import type { Ending, Hint, State } from '../spec/game-spec';
import { hasOpeningSteps, type Outcome, openingsFrom, outcomesOf, startOf } from '../spec/interpreter';
import type { MoveRef } from '../spec/moves';
import type { Rules } from '../spec/rules';
import { type Allowance, allowanceFor } from './allowance';
import { Clock, type Timed } from './clock';
import type { Facts } from './contract';
import { Deadline } from './deadline';
import { allowsHint, type Limits, type SolveOptions, validateOptions } from './options';
import type { Proof } from './proof';
import { replay } from './replay';
import type { Route, Stats } from './result';
import { SearchStopped, type StopReason } from './stopped';
import { Ledger, Memory } from './stores/memory';
import type { Nodes } from './stores/nodes';
import { THRESHOLDS } from './thresholds';

/** Looking over one stored node at the end of a search, to prove a bound. */
const CLOSING_MS_PER_NODE = 4e-6;

const MOST_STATES = 2 ** 31 - 8;

/** A line of play that the interpreter holds counts at about three times its size: the heap needs room to collect. */
const BYTES_PER_LINE = 1000;
const BYTES_PER_VALUE = 32;

/** What one run shares between its trees or its graph: the game, the hints in use, the limits and the counts. */
export class Search implements Timed {
  /** The search whose rules are being run, if any. */
  static running: Search | undefined;

  /** A copy, because a plan or a policy reads them long after the caller has moved on. */
  readonly options: SolveOptions;
  readonly codec: Codec;
  readonly facts: Facts;
  readonly uses: Readonly<Record<Hint, boolean>>;
  readonly clock: Clock;
  readonly ledger: Ledger;
  /** Lasts as long as the search. */
  readonly memory: Memory;
  maxStates: number;
  observer: SolveOptions['observer'];
  /** How play begins. Where dice may fall before the first choice, this is the state before they do. */
  readonly opening: Outcome;
  private readonly opensByChance: boolean;

  engineName = '';
  /** The most states held at once. */
  stored = 0;
  expanded = 0;
  pruned = 0;
  /** How many nodes a proof would have to look over. */
  unproven = 0;
  /** States that another search holds, while this one has interrupted it. */
  held = 0;
  /** Once so many states are expanded, `pause` is called before the next. */
  nextPause = Infinity;
  pause: (() => void) | undefined = undefined;

  /** The least loss of a play that a tree has found. */
  bestCost = Infinity;
  /** Its route or, until someone asks, the nodes that hold it: a search may improve on its win many times. */
  bestWin: Route | { readonly nodes: Nodes; readonly winner: number; readonly ending?: Ending } | undefined = undefined;
  /** The trees that have ended show that no play loses less. */
  provenBound = -Infinity;
  /** Proven, once trees turn to a `tieBreak`. From then on, `bestCost` and `provenBound` are costs of plays that earn it. */
  leastLoss: number | undefined = undefined;
  usedPrefer = false;

  /** The bounds on the start's loss so far. Whoever searches supplies them, for reports of progress. */
  bracket: (() => { lower: number; upper: number }) | undefined = undefined;

  /** What the search has shown, once it has ended. */
  proof: Proof | undefined = undefined;

  /** What the audit may spend. There is none with `audit: false`. */
  readonly allowance: Allowance | undefined;
  /** Whether the checker has looked at any of this search's states. */
  isWatched = false;
  /** For `check`, which takes no sample. */
  watchesEveryState = false;
  /** Whether moves may be looked up in tables. */
  mayUseCache = true;

  constructor(
    readonly rules: Rules,
    options: SolveOptions,
  ) {
    validateOptions(options);
    const { spec } = rules;
    this.allowance = allowanceFor(options.audit)?.open();
    this.clock = new Clock(options, this);
    this.codec = new Codec(rules.state, Stages.of(rules)?.bits);
    this.uses = {
      prefer: allowsHint(options, 'prefer') && this.codec.digits.some((digit) => digit.prefer !== undefined),
      bound: allowsHint(options, 'bound') && spec.bound !== undefined,
      guarantee: allowsHint(options, 'guarantee') && spec.guarantee !== undefined,
      canonical: allowsHint(options, 'canonical') && spec.canonical !== undefined,
    };
    this.facts = {
      objective: rules.objective,
      equalCosts: rules.equalCosts,
      chance: rules.chance,
      opponent: spec.isOpponentTurn !== undefined || rules.simultaneous,
      simultaneous: rules.simultaneous,
      bound: this.uses.bound,
      prefer: this.uses.prefer,
      endless: spec.endless,
      // A plan must be spelt out to its end, and against endless draws a promise does not say how to make progress.
      guarantee: this.uses.guarantee && rules.needsPolicy && !rules.stakes.endlessIsDraw,
    };
    this.ledger = new Ledger(options.maxMemory, options[THRESHOLDS]);
    this.memory = new Memory(this.ledger);
    this.maxStates = Math.floor(Math.min(options.maxStates ?? Infinity, MOST_STATES));
    this.observer = options.observer;
    const start = startOf(rules, options.from);
    const hasSteps = hasOpeningSteps(rules, options.from, start);
    this.opensByChance = hasSteps && rules.chance;
    this.opening = hasSteps && !rules.chance ? [...openingsFrom(rules, start.state)][0] : start;
    this.options = options.from ? { ...options, from: start.state } : { ...options };
  }

  /** The ways in which play can begin. A deal can have millions, so they are found under the limits, and not kept. */
  openings(): Iterable<Outcome> {
    const { state } = this.opening;
    return this.opensByChance ? openingsFrom(this.rules, state, this.outcomesOf(state, undefined)) : [this.opening];
  }

  /** The interpreter's outcomes of a move, under the limits on time and memory. */
  *outcomesOf(state: State, move: MoveRef | undefined): Generator<Outcome> {
    const { clock, ledger } = this;
    const bytesEach = BYTES_PER_LINE + BYTES_PER_VALUE * this.codec.digits.length;
    let charged = 0;
    const tick = (held: number): void => {
      clock.tick(1);
      if (held <= charged) return;
      ledger.charge((held - charged) * bytesEach);
      charged = held;
    };
    try {
      yield* outcomesOf(this.rules, state, move, { runs: Infinity, tick });
    } finally {
      ledger.used -= charged * bytesEach;
    }
  }

  /** Runs `work`, and returns the limit that stopped it, if one did. */
  attempt(work: () => void): StopReason | undefined {
    const outer = Search.running;
    Search.running = this;
    try {
      work();
    } catch (error) {
      if (error instanceof SearchStopped) return error.reason;
      throw error;
    } finally {
      Search.running = outer;
    }
  }

  /** The limits for a further search, which shares this one's time. */
  limitsLeft(): Limits {
    const { signal, maxStates, timeLimit } = this.options;
    const timeLeft = timeLimit && Math.max(0, timeLimit - this.clock.elapsed);
    return { signal, maxStates, maxMemory: Math.max(0, this.ledger.free), timeLimit: timeLeft };
  }

  /** Call as the search ends. Returns what gives each later search for a quicker win the time that is left now. */
  spareTime(): () => Limits['signal'] {
    const { timeLimit } = this.options;
    if (timeLimit === undefined) return () => this.clock.signal;
    const timeLeft = timeLimit - this.clock.elapsed;
    return () => new Deadline(timeLeft, this.clock.signal);
  }

  /** Ends the search. What its result is asked afterwards meets no limit but that on memory, and nobody watches. */
  liftLimits(): void {
    this.clock.lift();
    this.maxStates = MOST_STATES;
    this.observer = undefined;
  }

  /** The route of the best win. Call it before the nodes along it are freed. */
  bestRoute(): Route | undefined {
    const win = this.bestWin;
    if (win === undefined || !('winner' in win)) return win;
    this.bestWin = { keys: win.nodes.keysTo(win.winner), ending: win.ending };
    return this.bestWin;
  }

  stats(): Stats {
    const { engineName: engine, stored, expanded, pruned } = this;
    return { engine, stored, expanded, pruned, bytes: this.ledger.peak, ms: this.clock.elapsed };
  }

  report(): void {
    const { onProgress } = this.options;
    if (!onProgress) return;
    const route = this.bestRoute();
    const { stakes } = this.rules;
    const bracket = this.bracket?.();
    const lower = stakes.clamp(Math.max(this.provenBound, bracket?.lower ?? -Infinity));
    const upper = stakes.clamp(Math.min(this.bestCost, bracket?.upper ?? Infinity));
    const known = {
      bestCost: stakes.countsCost ? this.bestCost : Infinity,
      bestValue: stakes.worth(this.leastLoss ?? upper),
      provenBound: stakes.worth(this.leastLoss ?? Math.min(lower, upper)),
    };
    onProgress(withPlan({ ...this.stats(), ...known }, route && (() => replay(this, route).steps)));
  }

  closingTime(): number {
    return this.unproven * CLOSING_MS_PER_NODE;
  }
}

import {
  type AnalysisOptions,
  AuditError,
  engines as builtIn,
  type Engine,
  type GameSpec,
  type Hint,
  type Result,
  type SolveOptions,
  type State,
  type Stats,
  solve,
  TurnwiseError,
} from '@turnwise/core';
import { refusalOf, rulesOf, Search } from '@turnwise/core/internal';

/** Options of {@link compare}. Each limit applies to each run. */
export interface CompareOptions<S = State> extends AnalysisOptions<S> {
  /** By default, every built-in engine. */
  readonly engines?: readonly Engine[];
  /** In milliseconds, for each run. Default 5,000, because some engines never finish some games. */
  readonly timeLimit?: number;
  /** Called as each run ends. */
  readonly onRow?: (row: ComparisonRow) => void;
}

/** One engine's attempt. */
export interface ComparisonRow {
  /** The engine's name. */
  readonly engine: string;
  /** Whether hints were on. */
  readonly hints: boolean;
  /** As for `solve`, or `'refused'`, or `'error'` if the run met a mistake in the game. */
  readonly status: 'solved' | 'unsolvable' | 'stopped' | 'refused' | 'error';
  /** The proven value, if solved. */
  readonly value?: number;
  /** Under `tieBreak`, the least cost that earns it. */
  readonly cost?: number;
  /** If stopped: no play is better than this. Absent if nothing limits it. */
  readonly provenBound?: number;
  /** If stopped: what the best play so far earns. Absent if there is none. */
  readonly bestValue?: number;
  /** Why there is no value. */
  readonly reason?: string;
  /** The hints that the engine made use of. For an error, those that the audit found false. */
  readonly assumes: readonly Hint[];
  /** What the run cost, if it ran to a result. */
  readonly stats?: Stats;
}

/** The result of {@link compare}, as plain data. */
export interface Comparison {
  /** For each engine: with hints, if the game has any, and without. An engine that refuses has one row. */
  readonly rows: readonly ComparisonRow[];
  /** Whether all proven answers are the same, and the audit refuted no hint. If not, a hint is false or an engine is wrong. */
  readonly agree: boolean;
}

/** A run this short is mostly the compiler warming up, so it is repeated, and the fastest counts. */
const WARM_UP_MS = 60;
const MAX_REPEATS = 8;

/** Solves a game with each engine, with hints on and off. */
export function compare<S>(spec: GameSpec<S>, options: CompareOptions<NoInfer<S>> = {}): Comparison {
  const { engines = builtIn, timeLimit = 5000, onRow, ...rest } = options as CompareOptions;
  const { uses, facts, rules } = new Search(rulesOf(spec, 'compare', rest), { ...rest, timeLimit }).problem;
  const settings = Object.values(uses).includes(true) ? [true, false] : [false];
  const rows: ComparisonRow[] = [];
  for (const engine of engines) {
    for (const hints of settings) {
      const reason = refusalOf(engine, { ...facts, bound: hints && facts.bound });
      const last = rows.at(-1);
      if (reason && !hints && last?.engine === engine.name && last.reason === reason) continue;
      const attempt = { ...rest, timeLimit, engine, hints: hints && rest.hints };
      const result = reason ? { status: 'refused' as const, reason, assumes: [] } : race(spec as GameSpec, attempt);
      rows.push({ engine: engine.name, hints, ...result });
      onRow?.(rows[rows.length - 1]);
    }
  }
  const answers = rows.flatMap(({ status, value = Infinity }) =>
    status === 'solved' || status === 'unsolvable' ? [value] : [],
  );
  const costs = rows.flatMap(({ cost }) => cost ?? []);
  const areSame = (amounts: number[]) => amounts.every((amount) => rules.stakes.earns(amounts[0], 0, amount));
  const hintIsFalse = rows.some(({ status, assumes }) => status === 'error' && assumes.length > 0);
  return { rows, agree: !hintIsFalse && areSame(answers) && areSame(costs) };
}

function race(spec: GameSpec, options: SolveOptions): Omit<ComparisonRow, 'engine' | 'hints'> {
  try {
    const result = solve(spec, options);
    const { status, assumes, confirmed, stats } = result;
    let { ms } = stats;
    for (let repeat = 0, spent = ms; status !== 'stopped' && repeat < MAX_REPEATS && spent < WARM_UP_MS; repeat++) {
      const again = solve(spec, { ...options, audit: false }).stats.ms;
      ms = Math.min(ms, again);
      spent += again;
    }
    return { status, ...answerOf(result), assumes: confirmed ?? assumes, stats: { ...stats, ms } };
  } catch (error) {
    if (!(error instanceof TurnwiseError)) throw error;
    return { status: 'error', reason: error.message, assumes: error instanceof AuditError ? error.hints : [] };
  }
}

function answerOf(result: Result): Partial<ComparisonRow> {
  if (result.status === 'unsolvable') return { reason: result.reason };
  if (result.status === 'solved')
    return { value: result.value, ...(result.cost !== undefined && { cost: result.cost }) };
  const { reason, provenBound, bestValue } = result;
  // Plain data has no room for Infinity.
  const ends = Object.entries({ provenBound, bestValue }).filter(([, end]) => Number.isFinite(end));
  return { reason, ...Object.fromEntries(ends) };
}

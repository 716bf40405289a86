import type {
  BestMove,
  Engine,
  Past,
  SolvedWithPlan,
  SolvedWithPolicy,
  SolveOptions,
  State,
  Stopped,
  Unsolvable,
} from '@turnwise/core';
import type { SimulateOptions } from '@turnwise/players';
import type { ExploreOptions } from '@turnwise/workbench';

/** A `.ts` or `.js` file, as a URL or a path from the working folder; an installed package; or a bundled game's name. */
export type ModuleName = string | URL;

/** What every asynchronous call takes. */
export interface ThreadOptions {
  /** The game's parameters. */
  readonly params?: Readonly<Record<string, unknown>>;
  /** How many threads work on it. By default one, and one a core, up to 8, once it has run for 0.3 s. */
  readonly threads?: number;
  /** Stops the work, with the reason `'aborted'`. A timer can abort it. */
  readonly signal?: AbortSignal;
}

/** Options of {@link solveAsync}. */
export interface AsyncSolveOptions<S = State>
  extends ThreadOptions,
    Omit<SolveOptions<S>, 'engine' | 'signal' | 'observer'> {
  /** A built-in engine or its name, or the module that exports one of your own. */
  readonly engine?: Engine | ModuleName;
}

/** Options of {@link exploreAsync}. */
export interface AsyncExploreOptions<S = State> extends ThreadOptions, Omit<ExploreOptions<S>, 'signal'> {}

/** Options of {@link simulateAsync}. Limits hold for learning or solving and the games together. */
export interface AsyncSimulateOptions<S = State>
  extends ThreadOptions,
    Omit<SimulateOptions<S>, 'opponent' | 'signal' | 'track'> {
  /** Fields to read when each game ends. A function cannot pass to another thread. */
  readonly track?: readonly string[];
  /** `'bot'`, which is the default, `'learn'`, `'mcts'`, `'random'`, `'best'`, or the module that exports a strategy or a `player`. */
  readonly strategy?: ModuleName;
  /** The same for the opponent. By default the strategy plays both sides. */
  readonly opponent?: ModuleName;
  /** For `'bot'` and `'learn'`: how many games to practise. */
  readonly games?: number;
  /** For `'bot'`: about how many moves to imagine for one decision. */
  readonly effort?: number;
  /** For `'mcts'`: how many games to imagine before each move. */
  readonly simulations?: number;
}

/** A policy that lives on the thread that found it. That thread ends when the function is garbage. */
export type AsyncPolicy<S = State> = (state: S, past?: Past<S>, side?: 0 | 1) => Promise<BestMove | undefined>;

/** The result of {@link solveAsync}: that of `solve`, with a policy that answers asynchronously. */
export type AsyncResult<S = State> =
  | SolvedWithPlan<S>
  | Unsolvable
  | (Omit<SolvedWithPolicy<S>, 'policy'> & {
      /** The best move in any state. */
      readonly policy: AsyncPolicy<S>;
    })
  | (Omit<Stopped<S>, 'policy'> & {
      /** With chance or an opponent: the best move known in any state. */
      readonly policy?: AsyncPolicy<S>;
    });

// A report is plain data with no Infinity in it, so it survives postMessage and JSON.
import type { Stats } from '../../search/result';
import type { StopReason } from '../../search/stopped';
import type { Preference } from '../../spec/fields';
import type { Hint, Objective, State } from '../../spec/game-spec';

/** What {@link check} found. */
export interface CheckReport<S = State> {
  /** `'partial'` if a limit was met before any problem was found. That is not a pass. */
  readonly status: 'passed' | 'failed' | 'partial';
  /** What the values in the report measure. */
  readonly objective: Objective;
  /** The hints that the game declares. */
  readonly hints: readonly Hint[];
  /** Each with its shortest counterexample. */
  readonly problems: readonly Problem<S>[];
  /** Actions that are legal in no reachable state. Empty unless every state was seen. They do not fail the check. */
  readonly neverLegal: readonly string[];
  /** Hints that the game could declare. They hold together as well as one by one. */
  readonly suggestions: readonly Suggestion[];
  /** How much was checked. */
  readonly coverage: Coverage;
  /** What the check cost. */
  readonly stats: Stats;
}

/** A false hint, or a rule that throws, is impure or leaves a field's range. */
export interface Problem<S = State> {
  /** The hint at fault, or `'rule'`. */
  readonly kind: Hint | 'rule';
  /** What is wrong. It calls the first witness A and the second B. */
  readonly message: string;
  /** For `prefer`, the fields at fault, as in `party[].hp`. */
  readonly fields?: readonly string[];
  /** The states that show it. */
  readonly witnesses: readonly Witness<S>[];
}

/** A state in a counterexample. */
export interface Witness<S = State> {
  /** The state. */
  readonly state: S;
  /** What the game's `render` makes of it. */
  readonly rendered?: string;
  /** The labels of the fewest moves that reach it. `'(canonical)'` marks a rewrite to a state that play cannot reach. */
  readonly moves?: readonly string[];
  /** What best play is worth from here, or `null` where no good ending is certain. Absent if it is not known. */
  readonly value?: number | null;
}

/** A `prefer` that is not declared, but held in every state of this game. Other parameters may break it. */
export interface Suggestion {
  /** The field, as in `party[].hp`. */
  readonly field: string;
  /** The direction that was never worse. */
  readonly prefer: Preference;
  /** The states that `solve` stores now. */
  readonly stored: number;
  /** How many fewer it stores with this hint. */
  readonly saved: number;
}

/** How much of a game was checked. Finished states are not counted. */
export interface Coverage {
  /** Reachable states that were found. */
  readonly states: number;
  /** Whether those are all that there are. */
  readonly allFound: boolean;
  /** States in which every move kept every field in range. */
  readonly ranges: number;
  /** States in which the rules proved pure. */
  readonly purity: number;
  /** The hints that were tested against the true value of every state. */
  readonly hints: readonly Hint[];
  /** In a game with a `view`: whether the moves on offer are known to give nothing away. */
  readonly view?: boolean;
  /** The limit that cut the check short. */
  readonly stoppedBy?: StopReason;
}

/**
 * Write a turn-based game's rules, and get the best play, proven.
 *
 * @module turnwise
 */

export * from './analysis';
export { type Confirmation, type ConfirmOptions, confirmHints } from './analysis/audit/confirm';
export * from './analysis/check';
export { type Exploration, type ExploreOptions, explore } from './analysis/explore';
export { solve } from './analysis/solve';
export { alphaBeta } from './engines/alpha-beta';
export { beam } from './engines/beam';
export { bfs } from './engines/bfs';
export { dijkstra } from './engines/dijkstra';
export { dp } from './engines/dp';
export { idaStar } from './engines/ida-star';
export { laoStar } from './engines/lao-star';
export { engines } from './engines/solve';
export {
  defineGame,
  type Game,
  type GameDefinition,
  type JudgeFormat,
  type JudgeInput,
  type Verdict,
} from './params/game';
export type { Change } from './play/commit';
export { type Move, type MoveName, type Play, play, type Step } from './play/play';
export type { Mix, Mixes, MixItem, Round, RoundItem } from './play/round';
export * from './report';
export { type SharedAudit, sharedAudit } from './search/allowance';
export type { Engine } from './search/contract';
export type { SearchEvent } from './search/events';
export type { Limits, SolveOptions } from './search/options';
export { relaxed } from './search/relaxed';
export type {
  BestMove,
  PlanResult,
  Policy,
  Progress,
  Result,
  ResultBase,
  SolvedWithPlan,
  SolvedWithPolicy,
  Stats,
  Stopped,
  StoppedWithPlan,
  Unsolvable,
  UnsolvableReason,
} from './search/result';
export type { StopReason } from './search/stopped';
export { defaultMaxMemory } from './search/stores/host-memory';
export { die } from './spec/die';
export { AuditError, RuleError, type RuleSite, TurnwiseError, unknownName } from './spec/errors';
export type { Choice, Encoding, Field, FieldOptions, Fields, Preference } from './spec/fields';
export { array, bool, int, list, oneOf, record } from './spec/fields';
export type {
  Action,
  Dice,
  Die,
  Each,
  Ending,
  GameSpec,
  Hint,
  ItemAction,
  ItemSource,
  Objective,
  SoloSpec,
  State,
  StateOf,
  Steps,
  Turn,
  TurnStep,
  Versus,
  VersusAction,
} from './spec/game-spec';
export { each, versus } from './spec/game-spec';
export type { Outcome } from './spec/interpreter';
export { defineSpec } from './spec/rules';
export { showPath, showValue } from './spec/show';
export { sizeLimits } from './spec/size-limits';

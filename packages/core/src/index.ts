// A game's spec, the engines and `solve`.

export { type Confirmation, type ConfirmOptions, confirmHints } from './audit/confirm';
export type { CheckReport, Coverage, Problem, Suggestion, Witness } from './audit/hints/report';
export { alphaBeta } from './engines/alpha-beta';
export { beam } from './engines/beam';
export { bfs } from './engines/bfs';
export { dijkstra } from './engines/dijkstra';
export { dp } from './engines/dp';
export { idaStar } from './engines/ida-star';
export { laoStar } from './engines/lao-star';
export { engines } from './engines/solve';
export type { PartialParams } from './params/defaults';
export {
  defineGame,
  type Game,
  type GameDefinition,
  type JudgeFormat,
  type JudgeInput,
  type PlainGameDefinition,
  type Verdict,
} from './params/game';
export type { Change } from './play/commit';
export type { Observation, OwnMove, Past } from './play/past';
export { type Move, type MoveName, type MoveToPlay, type Play, play, type SampledStep, type Step } from './play/play';
export type { Mix, Mixes, MixItem, Round, RoundItem } from './play/round';
export type { Strategy, ViewStrategy } from './play/strategy';
export { valueNames } from './report/worth';
export type { GameFingerprint } from './saved/fingerprint';
export { loadPolicy, type SavedMove } from './saved/load-policy';
export type { SavedPlayer } from './saved/saved-player';
export type { SaveOptions } from './saved/store-policy';
export { type SharedAudit, sharedAudit } from './search/allowance';
export type { AnalysisOptions } from './search/analysis-options';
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
export { solve } from './solve';
export { die } from './spec/die';
export { AuditError, RuleError, type RuleSite, TurnwiseError, unknownName } from './spec/errors';
export {
  array,
  bool,
  type Choice,
  type Encoding,
  type Field,
  type FieldOptions,
  type Fields,
  int,
  list,
  type OpaqueOptions,
  oneOf,
  opaque,
  type Preference,
  record,
} from './spec/fields';
export {
  type Action,
  type Dice,
  type Die,
  type Each,
  type Ending,
  each,
  type GameSpec,
  type Hint,
  type ItemAction,
  type ItemSource,
  type Objective,
  type SoloSpec,
  type State,
  type StateOf,
  type Steps,
  type Turn,
  type TurnStep,
  type Versus,
  type VersusAction,
  versus,
} from './spec/game-spec';
export type { Outcome } from './spec/interpreter';
export { defineSpec } from './spec/rules';
export { showPath, showValue } from './spec/show';
export { sizeLimits } from './spec/size-limits';

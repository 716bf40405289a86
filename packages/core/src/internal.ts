// What the command shares with core, and users do not need.

export {
  type Advice,
  Adviser,
  type ItemAdvice,
  type MoveAdvice,
  type RoundAdvice,
} from './analysis/adviser';
export { confirmationOf } from './analysis/audit/confirm';
export { type Duty, type Kit, shiftFor } from './analysis/duties';
export { playerWith, type Skill, skillOf } from './analysis/learn/player';
export { timeToShow } from './analysis/options';
export { bestPlayer } from './analysis/simulate/best-player';
export { sweepHasOpponent, sweepUsesHints } from './analysis/sweep/sweep';
export { typicalTurns } from './analysis/typical-line';
export { completeState } from './params/position';
export { MAX_NESTING, type ParamPath, type Params, parsePath, type Setting, withSettings } from './params/settings';
export { outlineOf, stepsOfPlan } from './play/lazy-plan';
export { isSameMove, moveNamed } from './play/play';
export { fewOutcomes, rollMove, rollOpening } from './play/roll';
export { drawFrom } from './play/round';
export { type Bracket, type Estimate, showBracket, showEstimate, showGap } from './report/bracket';
export { withinMermaid } from './report/graph-text';
export { hintsToTest, nameHints, restsOn, withHintNote } from './report/hints';
export {
  type MeasuredText,
  measuredVerdictOf,
  PLAYER_NAMES,
  type PlayerNames,
  roundMeasurement,
  showMeasurement,
} from './report/measured';
export { showMix, showShare } from './report/mixes';
export { showBytes, showChance, showPercent, showRounded, showTime } from './report/numbers';
export { SAFE_CSV, safeLines, safeText } from './report/safe-text';
export { measuredNote, showRowValue } from './report/sweep-text';
export { type TuningText, tuningVerdictOf } from './report/tuning';
export {
  showAnswer,
  showProgress,
  showStats,
  type VerdictOptions,
  type VerdictText,
  verdictOf,
  whyStopped,
} from './report/verdict';
export {
  hasLuck,
  hasRounds,
  isHopeless,
  measureOf,
  optimumOf,
  type Scoring,
  showDifference,
  showNamedWorth,
  showWorth,
} from './report/worth';
export { Deadline } from './search/deadline';
export { policyUntil } from './search/graph/policy';
export { HINTS } from './search/options';
export { type Crew, type Shift, withCrew } from './search/threads/crew';
export { showList, showNumber } from './spec/sentences';
export { showCount, showWhole } from './spec/show';
export { refuse } from './spec/validate';

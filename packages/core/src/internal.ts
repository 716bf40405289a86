// What the other packages use, and users do not need.

export { MatrixGame, SIDES, type Side } from '@turnwise/numerics';
export { auditHints, remembersFindings, standingOf } from './audit/audit';
export { confirmationOf } from './audit/confirm';
export { HintTests } from './audit/hints/hint-tests';
export { Inversions } from './audit/hints/inversions';
export {
  declaredPreferences,
  digitsUnder,
  type Preferences,
  rankableFields,
  withPreferences,
} from './audit/hints/preferences';
export { Survey } from './audit/hints/survey';
export { asFinding, Checker, plain, type Rerun, repeats, UNREPEATABLE } from './checker/checker';
export { Replays } from './checker/replays';
export { nextSample } from './checker/schedule';
export { StrategyChecker } from './checker/strategy-checker';
export { Codec, type Digit, digitIn, maskFor, spanOf, WORD } from './compile/codec';
export { interpretedSampler, moveWithId } from './compile/interpreted-sampler';
export { OwnRecords } from './compile/own-records';
export type { SamplerJob } from './compile/sampler';
export { OPENING, REJECTED, type Sampler, UNPACKED } from './compile/sampler';
export { generatedSampler } from './compile/sampler-source';
export { actionBit, BOTH, OPPONENT, PLAYER, RETURNED_OBJECT } from './compile/successor-generator';
export { actionOf, ENDINGS, endingIn, itemIndexOf, moveIdIn, moveIdOf } from './compile/tags';
export { runSearch } from './engines/solve';
export { GameTree } from './hidden/game-tree';
export { refuseFixedSecret, refuseSecretStart } from './hidden/known-start';
export { ObservedGraph } from './hidden/observed-graph';
export { sharesOf, ViewAsker } from './hidden/view-asker';
export { parseParams } from './params/parse';
export { completeState } from './params/position';
export { MAX_NESTING, type ParamPath, type Params, parsePath, type Setting, withSettings } from './params/settings';
export { commit, frozenCopy } from './play/commit';
export { outlineOf, stepsOfPlan } from './play/lazy-plan';
export { matchMove, placesOf } from './play/match-move';
export { choicesAmong, refuseGiveaway } from './play/past';
export { describeMove, findMove, isSameMove, legalMoves, moveNamed, stepOf } from './play/play';
export { fewOutcomes, isVast, rollMove, rollOpening, someOpenings } from './play/roll';
export { drawFrom, indexAfterMoving, mixOf, pairChances, pairIndex, readMix, readMixes, roundIn } from './play/round';
export { type Bracket, showBracket, showEstimate, type ValueOrBracket } from './report/bracket';
export { hintsToTest, nameHints, restsOn, withHintNote } from './report/hints';
export { showMix, showShare } from './report/mixes';
export { nextStepOf } from './report/next-step';
export { brief, showBytes, showChance, showPercent, showRounded, showTime } from './report/numbers';
export { showProblem } from './report/problem-text';
export {
  isAdvice,
  showAnswer,
  showProgress,
  showStats,
  type VerdictOptions,
  verdictOf,
  whyStopped,
} from './report/verdict';
export {
  briefValue,
  hasLuck,
  hasRounds,
  isHopeless,
  measureOf,
  optimumOf,
  optimumTitles,
  type Scoring,
  showDifference,
  showNamedWorth,
  showWorth,
} from './report/worth';
export { hashOfText } from './saved/fingerprint';
export { policyFrom } from './saved/load-policy';
export type { StoredPolicy } from './saved/policy-table';
export { openPlayer, sealPlayer } from './saved/saved-player';
export { storePolicy } from './saved/store-policy';
export { auditOfRun } from './search/allowance';
export { afterSpending, timeToShow, validateCount } from './search/analysis-options';
export type { SearchBudget } from './search/budget';
export { Clock, type Timed } from './search/clock';
export { refusalOf } from './search/contract';
export { Deadline } from './search/deadline';
export { Expander } from './search/expander';
export { lineFrom } from './search/graph/line';
export { boundsAfter, measureMove } from './search/graph/look-ahead';
export { MixStore } from './search/graph/matrix/mix-store';
export { measurePairs } from './search/graph/matrix/round-policy';
export { whyNoWin } from './search/graph/no-win';
export { chosenIn, policyOf, policyUntil, problemOf, workOf } from './search/graph/policy';
export { ROOT } from './search/graph/state-registry';
export { costAt, isOptimal } from './search/graph/ties';
export { Topology } from './search/graph/topology';
export { Valuation, type Variant } from './search/graph/valuation';
export { valueAll } from './search/graph/walk';
export { valueWholeGame, type WholeGame } from './search/graph/whole-game';
export { Meter } from './search/meter';
export { HINTS, LIMITS, validateOptions, withHints } from './search/options';
export { SearchProblem } from './search/problem';
export type { LossBounds } from './search/proof';
export { Search } from './search/search';
export { SearchStopped } from './search/stopped';
export { KeyIndex } from './search/stores/key-index';
export { Ledger, Memory } from './search/stores/memory';
export { Nodes } from './search/stores/nodes';
export { SeenSet } from './search/stores/seen-set';
export type { RowTask } from './search/threads/dispatcher';
export { rowStep } from './search/threads/row-worker';
export { WorkList } from './search/threads/work-list';
export { WorkQueue } from './search/threads/work-queue';
export { POOL, SpotChecks, type TaskStep, type WorkerPool } from './search/threads/worker-pool';
export { solveSearch } from './solve';
export { asStored, copyState, endingOf, guard, guessOf, isOpponentTurn, sidesIn, viewOf } from './spec/ask';
export { contentsText, isPlain } from './spec/contents';
export { inexactTotal, NameError } from './spec/errors';
export { watchItems } from './spec/fixed-items';
export { chanceOfHand } from './spec/hands';
export { offeredMoves, runSteps } from './spec/interpreter';
export { describeMisfit } from './spec/misfit';
export { costOf, itemsOf, labelOf, type MoveRef, nameOfItem } from './spec/moves';
export { totalWeight } from './spec/odds';
export { comparable, OpaqueFields, stateText } from './spec/opaque-fields';
export { openingsOf, outcomesOf } from './spec/outcomes';
export { PairedDice } from './spec/paired-dice';
export { GOLDEN, Purpose, RandomStream, scramble, shareOf } from './spec/random-stream';
export { TurnRecorder } from './spec/recorder';
export { type ActionRule, Rules, rulesOf, rulesWithView } from './spec/rules';
export { SampledTurn } from './spec/sampled-turn';
export { showList, showNumber } from './spec/sentences';
export { showCount, showWhole } from './spec/show';
export { Stakes } from './spec/stakes';
export type { CheckedTurn } from './spec/turn';
export { refuse } from './spec/validate';
export { refusingRandom, withRandom } from './spec/watch';

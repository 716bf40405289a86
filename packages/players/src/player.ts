/**
 * The kit for writing a player. The built-in players use nothing else.
 *
 * @module turnwise/player
 */

export {
  BOTH,
  ENDINGS,
  OPPONENT,
  PairedDice,
  PLAYER,
  Purpose,
  RandomStream,
  REJECTED,
  validateCount,
} from '@turnwise/core/internal';
export { type AdvisedMove, adviceFrom } from './kit/advice';
export { PlayerKit, type PlayerSetup, type Ranker } from './kit/player-kit';
export { Prover } from './kit/prover';
export { RoundSolver, roundRanking } from './kit/round-solver';
export { StateTable } from './kit/state-table';
export { roughLog } from './learn/arithmetic';
export { type RankedMove, type Ranking, rankingOf } from './learn/cycle-breaker';
export { Payoff, signOf } from './learn/payoff';
export type { GameProfile } from './learn/profile';
export { readOptions, SamplingBudget, type SamplingOptions } from './simulate/budget';
export { Environment, NO_MOVE } from './simulate/environment';
export type { Decision, Player, PlayerMove } from './simulate/key-policy';
export type { RoundMixes } from './simulate/mixes';
export { type BannedMove, withoutMoves } from './simulate/without';

// What the other packages use, and users do not need.

export { botWith } from './bot/bot';
export { botWithin } from './bot/bot-within';
export type { Practice } from './bot/methods';
export { RoundSolver } from './kit/round-solver';
export { type LearnedModel, modelOf, playerWith } from './learn/player';
export { estimateShare, estimateShift, exactly, meanOf } from './simulate/estimate';
export { runsFor } from './simulate/key-policy';
export type { Fixture, GameObserver } from './simulate/match';
export { type GameTask, gameStep } from './simulate/shared-games';
export { OBSERVER } from './simulate/simulate';
export { nameInRound, withoutMoves } from './simulate/without';

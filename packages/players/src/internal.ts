// What the other packages use, and users do not need.

export { botWith } from './bot/bot';
export type { Practice } from './bot/methods';
export { type LearnedModel, modelOf, playerWith } from './learn/player';
export { estimateShare } from './simulate/estimate';
export type { Fixture } from './simulate/match';
export { type GameTask, gameStep } from './simulate/shared-games';
export { withoutMoves } from './simulate/without';

// Players that need no proof, and the simulation that measures them.

export { type Bot, type BotOptions, bot } from './bot/bot';
export type { AdvisedMove } from './kit/advice';
export { type LearnedPlayer, type LearnOptions, type LearnProgress, learn } from './learn/learn';
export { type MctsOptions, mcts } from './mcts/mcts';
export { type LoadedPlayer, type LoadOptions, loadPlayer, savePlayer } from './saved/saved';
export type { MixedStrategy, WeightedMove } from './simulate/agent';
export type { SamplingOptions, SamplingProgress } from './simulate/budget';
export type { GameGroup, MoveChoice } from './simulate/choices';
export type { Measurement } from './simulate/estimate';
export type { Player, PlayerMove } from './simulate/key-policy';
export { type SimulateOptions, type SimulateProgress, simulate } from './simulate/simulate';
export type { Simulation } from './simulate/simulation';
export type { EndingCounts, MoveUse } from './simulate/totals';
export type { Track, Tracked, TrackedDistribution } from './simulate/tracked';
export type { BannedMove } from './simulate/without';

// What the other packages use, and users do not need.

export { playerWith, type Skill, skillOf } from './learn/player';
export { estimateShare } from './simulate/estimate';
export type { Fixture } from './simulate/match';
export { type GameDuty, gameShift } from './simulate/shared-games';

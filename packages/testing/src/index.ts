/**
 * Conformance tests for engines, games and players. They throw plain errors, so they work under any test runner, or none.
 *
 * @module turnwise/testing
 */
export { type PlaythroughOptions, playthrough } from './playthrough';
export { type Place, specOfTable, type Table, type TableMove, type TableState, type Target } from './table';
export { type EngineTestOptions, type EngineTestSummary, testEngine } from './test-engine';
export { type GameTestOptions, type GameTestSummary, testGame } from './test-game';
export { type PlayerMaker, type PlayerTestOptions, type PlayerTestSummary, testPlayer } from './test-player';

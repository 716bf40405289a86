/**
 * Conformance tests for engines and games. They throw plain errors, so they work under any test runner, or none.
 *
 * @module turnwise/testing
 */
export { type PlaythroughOptions, playthrough } from './testing/playthrough';
export { type Place, specOfTable, type Table, type TableMove, type TableState, type Target } from './testing/table';
export { type EngineTestOptions, type EngineTestSummary, testEngine } from './testing/test-engine';
export { type GameTestOptions, type GameTestSummary, testGame } from './testing/test-game';

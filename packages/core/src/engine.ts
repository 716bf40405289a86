/**
 * The kit for writing a search engine. The built-in engines use nothing else.
 *
 * @module turnwise/engine
 */
export type { Duplicates, Engine, Facts, Guide, NodeId, SearchTree, StateGraph, StateSpace } from './search/contract';
export { whyNoPathSearch, whyNoPlan } from './search/contract';
export type { SearchEvent } from './search/events';
export { Heap } from './search/stores/heap';
export type { Column, Memory } from './search/stores/memory';
export type { NumberArray } from './search/stores/pool';
export { PriorityQueue } from './search/stores/priority-queue';
export { Stack } from './search/stores/stack';
export { TurnwiseError } from './spec/errors';
export type { Objective } from './spec/game-spec';

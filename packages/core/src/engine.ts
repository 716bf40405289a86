/**
 * The kit for writing a search engine. The built-in engines use nothing else.
 *
 * @module turnwise/engine
 */

export { Heap, PriorityQueue, Stack } from '@turnwise/numerics';
export type { Duplicates, Engine, Facts, Guide, NodeId, SearchTree, StateGraph, StateSpace } from './search/contract';
export { whyNoPathSearch, whyNoPlan } from './search/contract';
export type { SearchEvent } from './search/events';
export type { Column, Memory } from './search/stores/memory';
export type { NumberArray } from './search/stores/pool';
export { TurnwiseError } from './spec/errors';
export type { Objective } from './spec/game-spec';

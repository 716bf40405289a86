// What a crew and its workers tell each other.
import type { MessagePort } from 'node:worker_threads';
import type { Params } from '../load/settings';

/** All that a thread needs to build a game for itself. */
export interface Recipe {
  readonly source: string;
  readonly params: Params;
}

export interface WorkerData {
  readonly recipe: Recipe;
  /** Duties come in here, and reports go out. The leader is too busy for events, so both sides poll. */
  readonly port: MessagePort;
  readonly counters: Int32Array;
}

/** In `counters`: the calls to wake up, the workers that have loaded the game, and the failures reported. */
export const BELL = 0;
export const READY = 1;
export const FAILURES = 2;

export interface Failure {
  readonly problem: string;
  /** Whether the worker had got as far as working. */
  readonly hadJoined: boolean;
}

export type Report = { readonly failure: Failure } | { readonly failure?: undefined; readonly result: unknown };

export const MOST_THREADS = 256;

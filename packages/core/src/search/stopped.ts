import { Interruption } from '../spec/errors';

/**
 * Why a search ended without a proof. `'incomplete'` means that the engine gave up by itself, and `'tolerance'` that the
 * bracket of a game with a `view` is as narrow as was asked.
 */
export type StopReason = 'states' | 'memory' | 'time' | 'aborted' | 'incomplete' | 'tolerance';

/** Thrown through an engine when a limit is met, and caught by whoever started the search. */
export class SearchStopped extends Interruption {
  constructor(readonly reason: StopReason) {
    super();
  }
}

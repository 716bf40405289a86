import { Interruption } from '../spec/errors';

/** Why a search ended without a proof. `'incomplete'` means that the engine gave up by itself. */
export type StopReason = 'states' | 'memory' | 'time' | 'aborted' | 'incomplete';

/** Thrown through an engine when a limit is met, and caught by whoever started the search. */
export class SearchStopped extends Interruption {
  constructor(readonly reason: StopReason) {
    super();
  }
}

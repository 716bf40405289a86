import type { Shift } from '../search/threads/crew';
import { type RowDuty, rowShift } from '../search/threads/row-worker';
import type { GameSpec } from '../spec/game-spec';

export type Duty = RowDuty;

/** What a worker has built for itself. */
export interface Kit {
  readonly spec: GameSpec;
}

/** Takes up a duty that a crew has been assigned. `send` passes a result to the leader. */
export function shiftFor({ spec }: Kit, duty: Duty, _send: (result: unknown) => void): Shift {
  return rowShift(spec, duty);
}

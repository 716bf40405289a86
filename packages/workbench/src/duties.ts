import type { GameSpec } from '@turnwise/core';
import { type RowDuty, rowShift, type Shift } from '@turnwise/core/internal';
import { type Fixture, type GameDuty, gameShift } from '@turnwise/players/internal';

/** What a crew's workers can be asked to do. */
export type Duty = RowDuty | GameDuty;

/** What a worker has built for itself. */
export interface Kit {
  readonly spec: GameSpec;
  /** Those that the duty describes. */
  readonly players: readonly Fixture['player'][];
}

/** Takes up a duty. `send` passes a result to the leader. */
export function shiftFor({ spec, players }: Kit, duty: Duty, send: (result: unknown) => void): Shift {
  return duty.kind === 'rows' ? rowShift(spec, duty) : gameShift(spec, players, duty, send);
}

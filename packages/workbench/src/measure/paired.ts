// Common random numbers: game n has the same dice on both sides of a comparison, so the luck that they share cancels.
import type { GameSpec } from '@turnwise/core';
import {
  type Measurement,
  type MixedStrategy,
  type SimulateOptions,
  type Simulation,
  simulate,
} from '@turnwise/players';
import { estimateShift, exactly, type GameObserver, meanOf, OBSERVER } from '@turnwise/players/internal';

/** A simulation that keeps each game's cost or score, which is undefined unless the game ended well. */
export interface Trial {
  readonly simulation: Simulation;
  readonly values: readonly (number | undefined)[];
}

/** What a change to the game does, as the changed game's figure less the original's. */
export interface Difference {
  /** In the share of games that end well in time. */
  readonly success: Measurement;
  /** In the cost or score, over the dice with which both ended well. Absent under `'winChance'`, or if there are none. */
  readonly whenSuccessful?: Measurement;
}

export function playTrial(
  spec: GameSpec,
  player: MixedStrategy,
  options: SimulateOptions,
  observer: Partial<GameObserver> = {},
): Trial {
  const values: (number | undefined)[] = [];
  const onGame: GameObserver['onGame'] = (ending, value, times) => {
    for (let game = 0; game < times; game++) values.push(value);
    observer.onGame?.(ending, value, times);
  };
  return { simulation: simulate(spec, player, { ...options, [OBSERVER]: { ...observer, onGame } }), values };
}

export function differenceOf(changed: Trial, original: Trial): Difference {
  const hadLuck = changed.simulation.hadLuck || original.simulation.hadLuck;
  const gaps: number[] = [];
  let [gained, lost] = [0, 0];
  for (const [game, value] of changed.values.entries()) {
    const other = original.values[game];
    if (value !== undefined && other !== undefined) gaps.push(value - other);
    else if (value !== undefined) gained++;
    else if (other !== undefined) lost++;
  }
  const games = changed.values.length;
  const hasValues = original.simulation.objective !== 'winChance' && gaps.length > 0;
  return {
    success: hadLuck ? estimateShift(gained, lost, games) : exactly((gained - lost) / games),
    ...(hasValues && { whenSuccessful: hadLuck ? meanOf(gaps) : exactly(gaps[0]) }),
  };
}

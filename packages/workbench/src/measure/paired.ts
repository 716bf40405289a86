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
export interface PairedRun {
  readonly simulation: Simulation;
  readonly values: readonly (number | undefined)[];
  /** Each game that was cut off has no result, so it may or may not be a success. */
  readonly cutOff: readonly boolean[];
}

/** What a change to the game does, as the changed game's figure less the original's. */
export interface Difference {
  /** In the share of games that end well in time. Its interval allows for any result of a game that was cut off. */
  readonly success: Measurement;
  /** In the cost or score, over the dice with which both ended well. Absent under `'winChance'`, or if there are none. */
  readonly whenSuccessful?: Measurement;
}

export function playTrial(
  spec: GameSpec,
  player: MixedStrategy,
  options: SimulateOptions,
  observer: Partial<GameObserver> = {},
): PairedRun {
  const values: (number | undefined)[] = [];
  const cutOff: boolean[] = [];
  const onGame: GameObserver['onGame'] = (ending, value, times) => {
    for (let game = 0; game < times; game++) {
      values.push(value);
      cutOff.push(ending === 'unfinished');
    }
    observer.onGame?.(ending, value, times);
  };
  return { simulation: simulate(spec, player, { ...options, [OBSERVER]: { ...observer, onGame } }), values, cutOff };
}

export function successesOf({ values }: PairedRun): boolean[] {
  return values.map((value) => value !== undefined);
}

export function possibleSuccessesOf({ values, cutOff }: PairedRun): boolean[] {
  return values.map((value, game) => value !== undefined || cutOff[game]);
}

export function differenceOf(changed: PairedRun, original: PairedRun): Difference {
  const hadLuck = changed.simulation.hadLuck || original.simulation.hadLuck;
  const gaps = changed.values.flatMap((value, game) => {
    const other = original.values[game];
    return value === undefined || other === undefined ? [] : value - other;
  });
  const shift = (after: readonly boolean[], before: readonly boolean[]): Measurement => {
    const gained = after.filter((isHit, game) => isHit && !before[game]).length;
    const lost = before.filter((isHit, game) => isHit && !after[game]).length;
    return hadLuck ? estimateShift(gained, lost, after.length) : exactly((gained - lost) / after.length);
  };
  const hasValues = original.simulation.objective !== 'winChance' && gaps.length > 0;
  return {
    success: {
      mean: shift(successesOf(changed), successesOf(original)).mean,
      low: shift(successesOf(changed), possibleSuccessesOf(original)).low,
      high: shift(possibleSuccessesOf(changed), successesOf(original)).high,
    },
    ...(hasValues && { whenSuccessful: hadLuck ? meanOf(gaps) : exactly(gaps[0]) }),
  };
}

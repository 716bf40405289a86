import { showMeasurement } from '@turnwise/core/internal';
import { type Measurement, type MixedStrategy, simulate } from 'turnwise';
import dragon from '../games/dragon';
import { percent } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const TARGET = 0.85;

export function markDragonSlayer(strategy: unknown): Mark {
  if (typeof strategy !== 'function') return wrongExport('a function', strategy);
  const { success, moves, runs } = simulate(dragon, strategy as MixedStrategy<typeof dragon.start>);
  const wins = success as Measurement;
  const message = `Your strategy wins ${showMeasurement('winChance', wins)} of games.`;
  if (wins.low >= TARGET) return correct(message);
  const uses = moves.map(({ label, uses }) => `${label} ${(uses / runs).toFixed(1)}`).join(', ');
  return notYet(
    `${message} Bring the whole interval above ${percent(TARGET, 0)}. Its moves in an average game: ${uses}.`,
  );
}

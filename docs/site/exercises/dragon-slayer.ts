import { showMeasurement } from '@turnwise/workbench/internal';
import { type Measurement, type MixedStrategy, showValue, simulate } from 'turnwise';
import dragon from '../games/dragon';
import { percent } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const TARGET = 0.85;
const MOST_SEEDS = 200;

type Slayer = MixedStrategy<typeof dragon.start>;

export function markDragonSlayer(strategy: unknown): Mark {
  if (typeof strategy !== 'function') return wrongExport('a function', strategy);
  const { success } = simulate(dragon, strategy as Slayer);
  const wins = success as Measurement;
  const message = `Your strategy wins ${showMeasurement('winChance', wins)} of games.`;
  if (wins.low >= TARGET) return correct(message);
  return notYet(`${message} Bring the whole interval above ${percent(TARGET, 0)}. ${lastSlip(strategy as Slayer)}`);
}

/** The last move of the first game that is lost. */
function lastSlip(strategy: Slayer): string {
  let words = '';
  const watched: Slayer = (state) => {
    const move = strategy(state);
    words = `One game is lost by ${showValue(move)} in ${showValue(state)}.`;
    return move;
  };
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    if (simulate(dragon, watched, { runs: 1, seed }).endings.lost > 0) return words;
  }
  return '';
}

import { showMeasurement } from '@turnwise/workbench/internal';
import { type Measurement, type MixedStrategy, simulate } from 'turnwise';
import dragon from '../games/dragon';
import { percent } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const TARGET = 0.85;
const TRIAL = { runs: 1000 };

type State = typeof dragon.start;
type Slayer = MixedStrategy<State>;

const attack = (s: State): string => (s.mana >= 30 ? 'fireball' : 'strike');
const isLow = (s: State): boolean => s.hp < 200 && s.potions > 0;

/** The kinds of turn, which between them cover every state, each with a good move. */
const SITUATIONS: readonly { words: string; holds(s: State): boolean; move(s: State): string }[] = [
  { words: 'the dragon has inhaled', holds: (s) => s.inhales, move: () => 'dodge' },
  { words: 'your hp is low and you have a potion', holds: (s) => !s.inhales && isLow(s), move: () => 'drink' },
  { words: 'you are in no danger', holds: (s) => !s.inhales && !isLow(s), move: attack },
];

export function markDragonSlayer(strategy: unknown): Mark {
  if (typeof strategy !== 'function') return wrongExport('a function', strategy);
  const { success } = simulate(dragon, strategy as Slayer);
  const wins = success as Measurement;
  const message = `Your strategy wins ${showMeasurement('winChance', wins)} of games.`;
  if (wins.low >= TARGET) return correct(message);
  return notYet(`${message} Bring the whole interval above ${percent(TARGET, 0)}. ${weakestPart(strategy as Slayer)}`);
}

/** The kind of turn in which a better move would win the most games. */
function weakestPart(strategy: Slayer): string {
  const wins = SITUATIONS.map(({ holds, move }) =>
    Number(simulate(dragon, (s) => (holds(s) ? move(s) : strategy(s)), TRIAL).mean),
  );
  const most = Math.max(...wins);
  return `Look at the turns when ${SITUATIONS[wins.indexOf(most)].words}: other moves there alone win about ${percent(most, 0)}.`;
}

import { evaluate, type Strategy } from 'turnwise';
import { type BrawlState, brawl } from '../games/brawl';
import { percent } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const MARGIN = 0.02;

export function markStrategy(strategy: unknown): Mark {
  if (typeof strategy !== 'function') return wrongExport('a function', strategy);
  const { value, optimum } = evaluate(brawl(0.3, true), strategy as Strategy<BrawlState>, { opponent: 'best' });
  const [own, best] = [Number(value), Number(optimum)];
  const message = `Your strategy wins ${percent(own, 2)} of fights, and best play wins ${percent(best, 2)}.`;
  return best - own <= MARGIN ? correct(message) : notYet(message);
}

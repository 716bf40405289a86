import { showValue, solve } from 'turnwise';
import { playAhead, scoreOf } from '../games/look-ahead';
import { type MageState, mage } from '../games/mage';
import { correct, type Mark, notYet, wrongExport } from './mark';

const TURNS = 20;

export function markGuess(guess: unknown): Mark {
  if (typeof guess !== 'function') return wrongExport('a function', guess);
  const spec = mage(TURNS);
  const line = playAhead(spec, 1, (s: MageState) => {
    const worth = guess(s);
    if (Number.isFinite(worth)) return worth;
    throw new Error(`The guess must be a number, but it is ${showValue(worth)} in ${showValue(s)}.`);
  });
  const [dealt, best] = [scoreOf(line), Number(solve(spec).value)];
  if (dealt === best) return correct(`She deals ${dealt}, and so does best play.`);
  const casts = line.map(({ label }) => label).join(', ');
  return notYet(`She deals ${dealt}, and best play ${best}. She ends with ${line.at(-1)?.state.mana} mana.`, casts);
}

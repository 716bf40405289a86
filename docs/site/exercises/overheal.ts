import { solve } from 'turnwise';
import doraemon, { type DoraemonParams } from 'turnwise/doraemon';
import { count } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const MOST_ENEMIES = 12;

export function markOverheal(answer: unknown): Mark {
  const { maxHp, enemies } = (answer ?? {}) as DoraemonParams;
  if (maxHp === undefined || enemies === undefined) return wrongExport('an object with maxHp and enemies', answer);
  if (enemies > MOST_ENEMIES) return notYet(`Use at most ${MOST_ENEMIES} enemies.`);
  const [atOnce, later] = [false, true].map((overheal) => {
    const { value } = solve(doraemon.spec({ maxHp, enemies, skillKills: [1, 3], overheal }));
    return value === undefined ? 'cannot be won' : `takes ${count(value, 'turn')}`;
  });
  if (atOnce === later) return notYet(`Under both readings, the battle ${atOnce}.`);
  return correct(`With the cap at once, the battle ${atOnce}. With the cap after the hit, it ${later}.`);
}

import { analyse, check, dijkstra, formatCheck, solve } from 'turnwise';
import { loot, thief } from '../games/thief';
import { number } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const TARGET = 200;

export function markEasierGame(answer: unknown): Mark {
  const bound = typeof answer === 'function' ? answer(loot) : undefined;
  if (typeof bound !== 'function') return wrongExport('a function that makes a bound', answer);
  const spec = { ...thief, bound };
  const report = check(spec);
  if (report.status !== 'passed') return notYet('check has refuted the bound.', formatCheck(report));

  const { at } = analyse(thief);
  // The thief runs short of room in one of these, and of time in the other.
  const tight = [{ kg: 5 }, { minutes: 2 }].map((limit) => ({ ...thief.start, ...limit }));
  if (tight.every((state) => bound(state) === at?.(state).value)) {
    return notYet('That is the real game, and no easier to solve. Leave one of the limits out.');
  }
  const { expanded } = solve(spec, { engine: dijkstra }).stats;
  const message = `The bound holds in every state, and the search expands ${number(expanded)} states.`;
  return expanded <= TARGET ? correct(message) : notYet(`${message} Bring that down to ${TARGET}.`);
}

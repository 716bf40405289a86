import { bfs, play, showValue, solve } from 'turnwise';
import doraemon from 'turnwise/doraemon';
import { count } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

export function markPlan(answer: unknown): Mark {
  if (!Array.isArray(answer)) return wrongExport('a list of moves', answer);
  const spec = doraemon.spec({ maxHp: 40, enemies: 11 });
  const game = play(spec);
  let state = spec.start;
  for (const [turn, action] of answer.entries()) {
    if (!game.moves(state).some((move) => move.action === action)) {
      return notYet(`On turn ${turn + 1}, ${showValue(action)} is not a legal move in ${showValue(state)}.`);
    }
    state = game.outcomes(state, { action })[0].state;
    if (game.ending(state) === 'lost') return notYet(`Doraemon falls on turn ${turn + 1}, in ${showValue(state)}.`);
  }
  if (!game.ending(state)) return notYet(`The plan stops short, in ${showValue(state)}.`);
  const { value, stats } = solve(spec, { engine: bfs, hints: false });
  if (answer.length !== value) return notYet(`That wins in ${count(answer.length, 'turn')}, but ${value} are enough.`);
  return correct(`No plan is shorter. The search expanded ${count(stats.expanded, 'state')} to be sure of it.`);
}

import type { GameSpec, State } from '../spec/game-spec';
import { rulesOf } from '../spec/rules';
import { refuse } from '../spec/validate';
import { budgetOfCaller } from './budget';
import { ValueTable } from './graph/value-table';

/**
 * Makes a function of the state: the exact value of an easier game. If whatever can be done in the real game can be done
 * in the easier one, that is a true `bound`.
 *
 * The easier game is solved on demand, without its hints and inside the limits of the search that asks. Its values are
 * remembered for as long as the function is.
 *
 * @example
 * const most = relaxed(withoutCooldowns, (s) => ({ ...s, cooldown: 0 }));
 * solve({ ...spec, bound: most });
 *
 * @param easier A game with fewer states, under any objective, with dice or without.
 * @param project Gives the easier game's state for a real one. It may fill and return the same object each time.
 */
export function relaxed<Easier, S = Easier>(
  easier: GameSpec<Easier>,
  project: (state: S) => NoInfer<Easier>,
): (state: S) => number {
  const rules = rulesOf(easier, 'relaxed');
  if (typeof project !== 'function') refuse('The second argument of relaxed', project, 'a function of the state');
  let table: ValueTable | undefined;
  return (state) => {
    const projected = project(state) as State;
    if (typeof projected !== 'object' || projected === null)
      refuse('The result of project', projected, 'a state of the easier game');
    const caller = budgetOfCaller();
    if (!table?.worksFor(caller)) table = new ValueTable(rules, caller);
    return rules.stakes.worth(table.lossFrom(projected));
  };
}

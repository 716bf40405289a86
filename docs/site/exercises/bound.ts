import { check, dijkstra, formatCheck, int, solve } from 'turnwise';
import warcraft, { type WarcraftState } from 'turnwise/warcraft';
import { correct, type Mark, notYet, wrongExport } from './mark';

const TARGET = 270;

export function markBound(bound: unknown): Mark {
  if (typeof bound !== 'function') return wrongExport('a function', bound);
  const state = { life: int(0, 100), mana: int(0, 100), bossLife: int(0, 100) };
  const spec = { ...warcraft.spec(), state, bound: bound as (state: WarcraftState) => number };
  const report = check(spec);
  if (report.status !== 'passed') return notYet('check has refuted the bound.', formatCheck(report));
  const { expanded } = solve(spec, { engine: dijkstra }).stats;
  const message = `The bound holds in every state, and A* expands ${expanded} states.`;
  return expanded <= TARGET ? correct(message) : notYet(`${message} Bring that down to ${TARGET}.`);
}

import { check, dijkstra, formatCheck, int, solve } from 'turnwise';
import warcraft, { type WarcraftState } from 'turnwise/warcraft';
import { number } from '../ui/words';
import { correct, type Mark, notYet, wrongExport } from './mark';

const TARGET = 270;
const METEOR = 38;
const TOO_HIGH = 'It must count turns, and allow for the strongest blow on every one.';

export function markBound(bound: unknown): Mark {
  if (typeof bound !== 'function') return wrongExport('a function', bound);
  const state = { life: int(0, 100), mana: int(0, 100), bossLife: int(0, 100) };
  const spec = { ...warcraft.spec(), state, bound: bound as (state: WarcraftState) => number };
  const report = check(spec);
  if (report.status !== 'passed') return notYet(`check has refuted the bound. ${TOO_HIGH}`, formatCheck(report));
  const { expanded } = solve(spec, { engine: dijkstra }).stats;
  const message = `The bound holds in every state, and A* expands ${expanded} states.`;
  return expanded <= TARGET ? correct(message) : notYet(`${message} Bring that down to ${TARGET}. ${slackIn(spec)}`);
}

/** Why a true bound saves too little. */
function slackIn({ bound, start }: { bound(state: WarcraftState): number; start: WarcraftState }): string {
  const strongest = Math.ceil(start.bossLife / METEOR);
  const given = bound(start);
  if (Math.ceil(given) < strongest) {
    return `At the start it gives ${number(given)}, but even a meteor on every turn needs ${strongest} turns. Turns are whole, and a higher bound saves more.`;
  }
  const lives = Array.from({ length: start.bossLife }, (_, at) => at + 1);
  const low = lives.find((bossLife) => bound({ ...start, bossLife }) < Math.ceil(bossLife / METEOR));
  if (low === undefined) return 'A higher bound saves more, in states with little mana too.';
  return `With boss life ${low} it gives ${number(bound({ ...start, bossLife: low }))}, but turns are whole, so at least ${Math.ceil(low / METEOR)} must be left.`;
}

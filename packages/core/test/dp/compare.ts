import { dp, type Result, solve } from 'turnwise';
import { specOfTable, type Table, type TableMove, type TableState } from 'turnwise/testing';
import { againstBestReply, bruteForce, evaluate, gainingLoops, profiles, reachable } from './brute-force';

/** How dp's result compares with brute force: a word for the kind of agreement, or a fault. */
export function compare(table: Table, options = {}): { kind: string; fault?: string } {
  const loops = gainingLoops(table);
  const truth = bruteForce(table);
  const hasOpponent = table.places.some((place) => place.opponent);
  let result: Result<TableState>;
  try {
    result = solve(specOfTable(table), { engine: dp, timeLimit: 10_000, ...options });
  } catch (error) {
    if (/nine digits/.test(String(error))) return { kind: 'too rounded' };
    const justified = /gains/.test(String(error)) && (hasOpponent ? loops.length > 0 : loops.some(canFinish));
    return { kind: 'refused', fault: justified ? undefined : `threw ${error}` };
  }

  function canFinish({ places }: (typeof loops)[number]) {
    return truth.losses[places[0]] < Infinity;
  }
  // Where a gaining loop and the opponent's choices can all reach each other, the game must be refused.
  const mustRefuse = loops.some((loop) => canFinish(loop) || loop.places.some((at) => table.places[at].opponent));
  if (mustRefuse) return { kind: 'refused', fault: `a loop gains, yet the result is ${result.status} ${result.value}` };
  return { kind: result.reason ?? result.status, fault: faultIn(table, result, truth) };
}

function faultIn(table: Table, result: Result<TableState>, { losses, reason }: ReturnType<typeof bruteForce>) {
  const objective = table.objective ?? 'minCost';
  // A score may be the small difference of a huge gain and a huge fine, each of which a double has rounded.
  const rounding = objective === 'maxScore' ? 1e-15 * Math.max(0, ...losses.filter(Number.isFinite).map(Math.abs)) : 0;
  const near = (a: number, b: number) =>
    a === b || Math.abs(a - b) <= rounding + 1e-9 * Math.max(1, Math.min(Math.abs(a), Math.abs(b)));
  const lossOf = (value: number) => (objective === 'minCost' ? value : -value);
  if (losses[0] === Infinity)
    return result.reason === reason ? undefined : `${result.reason ?? result.value}, not ${reason}`;
  if (result.status !== 'solved' || !near(lossOf(result.value), losses[0])) {
    return `${result.reason ?? result.value}, not ${lossOf(losses[0])}`;
  }
  if (result.plan) {
    const won = result.plan.at(-1)?.ending === 'won';
    const total = result.plan.reduce((sum, step) => sum + (objective === 'minCost' ? step.cost : -step.gain), 0);
    const earned = objective === 'winChance' ? -Number(won) : result.plan.at(-1)?.ending === 'lost' ? Infinity : total;
    return near(earned, losses[0]) ? undefined : `the plan loses ${earned}, not ${losses[0]}`;
  }

  const inPlay = [...reachable(table)].filter((at) => typeof at === 'number');
  for (const flipped of table.mirrored ? [false, true] : [false]) {
    const best = table.places.map((_, at) => (inPlay.includes(at) ? result.policy({ at, flipped }) : undefined));
    const policy = best.map((move) => move?.item as TableMove | undefined);
    const asPlayer = againstBestReply(table, policy).losses;
    const replies = profiles(table, (at) => !table.places[at].opponent, policy).map((all) => evaluate(all, objective));
    for (const at of inPlay) {
      const asOpponent = Math.min(...replies.map((reply) => reply.losses[at]));
      const claimed = best[at] ? lossOf(best[at].value) : losses[at];
      if (!best[at] && table.places[at].moves.length > 0) return `the policy has no move in place ${at}`;
      if (!near(claimed, losses[at])) return `place ${at} is said to lose ${claimed}, not ${losses[at]}`;
      if (!near(asPlayer[at], losses[at])) return `the policy loses ${asPlayer[at]} from ${at}, not ${losses[at]}`;
      if (!near(asOpponent, losses[at]))
        return `the opponent's policy allows ${asOpponent} from ${at}, not ${losses[at]}`;
    }
  }
}

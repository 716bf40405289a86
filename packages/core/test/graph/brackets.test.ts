import { alphaBeta, dp, laoStar, solve } from 'turnwise';
import { specOfTable, type Table } from 'turnwise/testing';
import { expect, test } from 'vitest';
import widening from '../../../../examples/engines/widening';
import { Random } from '../../../testing/src/random';
import { showTable } from '../../../testing/src/table';
import { againstBestReply, bruteForce, evaluate, gainingLoops, profiles, reachable } from '../dp/brute-force';
import { wildTable } from '../dp/tables';
import { forSeeds, seedCount } from '../support/seeds';
import { withThresholds } from '../support/thresholds';

const SEEDS = seedCount(80);

/** The game with true hints that are exact in some places and loose in others. */
function hinted(table: Table, losses: number[], random: Random) {
  const sign = table.objective === 'minCost' ? 1 : -1;
  const hint = (direction: number) => {
    const values = losses.map((loss) => {
      const slack = random.pick([0, 0, 0.25, 2, Infinity]);
      return sign * (slack === Infinity ? direction * slack : loss + direction * slack);
    });
    return random.chance(0.5) ? (s) => values[s.at] : undefined;
  };
  return { ...specOfTable(table), bound: hint(-1), guarantee: hint(1) };
}

/** Limits that stop a search after each number of steps, and then none. */
function* limits() {
  for (let maxStates = 0; maxStates < 5; maxStates++) yield { maxStates };
  for (let events = 1; events < 12; events += 2) {
    let seen = 0;
    const signal = { aborted: false };
    yield { signal, observer: () => Object.assign(signal, { aborted: ++seen >= events }) };
  }
  yield {};
}

function faultIn(table: Table, spec, result, losses: number[], isLarge: boolean) {
  const objective = table.objective ?? 'minCost';
  const lossOf = (value: number) => (objective === 'minCost' ? value : -value);
  const isAtMost = (a: number, b: number) => a <= b || a - b <= 1e-9 * Math.max(1, Math.abs(b));
  if (result.status === 'unsolvable') return losses[0] === Infinity ? undefined : 'called unsolvable';
  const [lower, upper] = [result.provenBound, result.bestValue].map((end) => lossOf(result.value ?? end));
  if (!isAtMost(lower, losses[0]) || !isAtMost(losses[0], upper)) return `${losses[0]} is not in ${lower}..${upper}`;
  if (!result.policy) {
    const ending = result.plan?.at(-1)?.ending;
    const isGood = ending === 'won' || (ending === 'ended' && objective === 'maxScore');
    const total = result.plan?.reduce((sum, step) => sum + (objective === 'minCost' ? step.cost : -step.gain), 0);
    const earned = objective === 'winChance' ? -Number(isGood) : isGood ? total : Infinity;
    return isAtMost(earned, upper) ? undefined : `the plan loses ${earned}, above ${upper}`;
  }

  const inPlay = [...reachable(table)].filter((at) => typeof at === 'number');
  const ask = () =>
    table.places.map((_, at) =>
      inPlay.includes(at) ? result.policy({ at, flipped: table.mirrored === true })?.item : undefined,
    );
  // Where two states lean on each other's guarantee, the policy finds that out on the way and then keeps to other moves.
  if (isLarge && spec.guarantee) ask();
  const policy = ask();
  const earned = againstBestReply(table, policy).losses;
  if (!isAtMost(earned[0], upper)) return `the policy loses ${earned[0]}, above ${upper}`;
  if (result.status === 'stopped') return undefined;
  const replies = profiles(table, (at) => !table.places[at].opponent, policy).map((all) => evaluate(all, objective));
  for (const at of inPlay) {
    if (!isAtMost(earned[at], losses[at])) return `the policy loses ${earned[at]} from ${at}, not ${losses[at]}`;
    if (!replies.every((reply) => isAtMost(losses[at], reply.losses[at]))) return `the opponent gives way from ${at}`;
  }
}

test.each(
  [dp, alphaBeta, laoStar, widening].flatMap((engine) =>
    (engine === dp ? [false, true, 'in a memo'] : [false, true]).map(
      (isLarge) => [engine.name, isLarge, engine] as const,
    ),
  ),
)(
  '%s, stopped after any number of steps, brackets the value and earns its end (as a large game: %s)',
  (_, isLarge, engine) => {
    // A small game takes its policy from a second, whole valuation. Turning that off tests what a large game gets.
    const size = isLarge
      ? withThresholds({ wholeGame: -1, ...(isLarge === 'in a memo' && { largeGraph: 0, memoSpace: 2 ** 15 }) })
      : {};
    const statuses = new Set<string>();
    forSeeds(SEEDS, (seed) => {
      const random = new Random(seed);
      const table = wildTable(random, false);
      if (gainingLoops(table).length > 0) return;
      const { losses } = bruteForce(table);
      const spec = hinted(table, losses, random);
      if (engine === alphaBeta && spec.chance) return;
      for (const limit of limits()) {
        const result = solve(spec, { engine, timeLimit: 10_000, audit: false, ...size, ...limit });
        statuses.add(result.status);
        if (Object.keys(limit).length === 0) expect(result.status, `seed ${seed}`).not.toBe('stopped');
        const fault = faultIn(table, spec, result, losses, isLarge);
        if (fault)
          throw new Error(`Seed ${seed}, ${JSON.stringify(limit)}, ${result.status}: ${fault}\n${showTable(table)}`);
      }
    });
    expect([...statuses].sort()).toEqual(['solved', 'stopped', 'unsolvable']);
  },
);

// Plays a result out move by move, to see that it earns the value that it claims.
import fc from 'fast-check';
import { play, solve } from 'turnwise';
import { expect } from 'vitest';

/** What one step adds to the value of a game. */
function worth(spec, step) {
  if (spec.objective === 'winChance') return step.ending === 'won' ? 1 : 0;
  expect(step.ending).not.toBe('lost');
  return spec.objective === 'maxScore' ? step.gain : step.cost;
}

function planValue(spec, plan) {
  const game = play(spec);
  let [step] = game.openings();
  let total = step.gain;
  for (const move of plan) {
    [step] = game.outcomes(step.state, move);
    total += worth(spec, step);
  }
  expect(['won', 'ended']).toContain(step.ending);
  return total;
}

/** Lists the states that the policy can reach, then sweeps over them until their values settle. */
function policyValue(spec, policy) {
  const game = play(spec);
  const nodes = new Map();
  const nodeOf = (state) => {
    const key = JSON.stringify(state);
    if (!nodes.has(key)) nodes.set(key, { state, value: 0 });
    return nodes.get(key);
  };
  const [opening] = game.openings();
  if (opening.ending) return worth(spec, { ...opening, cost: 0 });
  const root = nodeOf(opening.state);
  for (const node of nodes.values()) {
    node.edges = game
      .outcomes(node.state, policy(node.state))
      .map((step) => [step.probability, worth(spec, step), step.ending ? { value: 0 } : nodeOf(step.state)]);
  }
  const lastFirst = [...nodes.values()].reverse();
  for (let sweeps = 0, change = 1; change > 1e-13 && sweeps < 10_000; sweeps++) {
    change = 0;
    for (const node of lastFirst) {
      const value = node.edges.reduce((sum, [probability, gain, next]) => sum + probability * (gain + next.value), 0);
      change = Math.max(change, Math.abs(value - node.value));
      node.value = value;
    }
  }
  return root.value;
}

/** Expects the solver to find this value, and its plan or policy to earn it. `undefined` stands for unsolvable. */
export function expectValue(spec, value, options) {
  const result = solve(spec, options);
  expect(result.status).toBe(value === undefined ? 'unsolvable' : 'solved');
  if (value === undefined) return;
  expect(result.value).toBeCloseTo(value, 8);
  expect(result.plan ? planValue(spec, result.plan) : policyValue(spec, result.policy)).toBeCloseTo(value, 8);
}

/** The same for seeded random parameters, with the value from a naive solver. */
export function expectAgreement(game, params, naive, numRuns = 40) {
  const property = fc.property(fc.noBias(params), (given) => expectValue(game.spec(given), naive(given)));
  fc.assert(property, { seed: 2027, numRuns });
}

import type { Table, TableMove, Target } from 'turnwise/testing';
import type { Random } from '../../../testing/src/random';

const PLAIN = { weights: [1, 1, 2, 3], costs: [0, 0, 1, 1, 2, 5], gains: [0, 0, 0, -1, -1, -3, 1, 2, 0.5] };
/** Rare exits, and moves that nearly tie. */
const DELICATE = {
  weights: [1, 1, 2, 1e4, 1e6, 1e6 + 1, 1e9, 1e9 + 1, 1e12],
  costs: [0, 0, 0, 1, 1, 1 + 2 ** -20, 1 + 2 ** -40, 2 ** -30, 1000],
  gains: [0, 0, 0, -1, -1, -1 - 2 ** -30, -(2 ** -30), 1, 1000],
};

/** A game small enough to try every policy, and as unruly as the rules allow. */
export function wildTable(random: Random, delicate: boolean, maxPlaces = 5): Table {
  const { weights, costs, gains } = delicate ? DELICATE : PLAIN;
  const objective = random.pick(['minCost', 'maxScore', 'winChance'] as const);
  const size = random.between(1, maxPlaces);
  const luck = random.pick(delicate ? [0.6, 0.9] : [0, 0.3, 0.7]);
  const rivalry = random.pick([0, 0.3, 0.6]);
  const finishing = random.pick([0.15, 0.3, 0.5]);
  const endings = random.pick<Target[]>([['won'], ['won', 'won', 'ended'], ['won', 'won', 'lost', 'ended']]);

  const target = () => (random.chance(finishing) ? random.pick(endings) : random.between(0, size - 1));
  const move = (): TableMove => {
    const to = Array.from({ length: random.between(2, 3) }, target);
    return {
      ...(random.chance(luck) ? { to, weights: to.map(() => random.pick(weights)) } : { to: to[0] }),
      ...(objective === 'minCost' && { cost: random.pick(costs) }),
      ...(objective === 'maxScore' && { gain: random.pick(gains) }),
    };
  };
  const places = Array.from({ length: size }, () => {
    const opponent = random.chance(rivalry);
    const count = !opponent && random.chance(0.04) ? 0 : random.pick([1, 2, 2, 2, 3]);
    return { moves: Array.from({ length: count }, move), ...(opponent && { opponent }) };
  });
  return { objective, places, mirrored: random.chance(0.3) };
}

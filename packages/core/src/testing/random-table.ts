import type { Objective } from '../spec/game-spec';
import { rulesOf } from '../spec/rules';
import type { Random } from './random';
import { unfold, valuesOf } from './reference';
import { type Place, specOfTable, type Table, type TableMove, type Target } from './table';

const COST_SETS = [[1], [1], [3], [0], [1, 2, 3, 5, 8], [0, 0, 1, 2, 4], [0.1, 0.25, 0.7, 1.5], [1, 20_000, 1e9]];

/** A small game of any kind, with cycles, dead ends and true hints. Half are for path searches. */
export function randomTable(random: Random): Table {
  const forPaths = random.chance(0.5);
  const objective: Objective = forPaths ? 'minCost' : random.pick(['minCost', 'maxScore', 'winChance']);
  const hasDice = !forPaths && random.chance(0.6);
  const hasOpponent = !forPaths && random.chance(0.4);
  const hasCycles = random.chance(0.75);
  const costs = random.pick(COST_SETS);
  const size = random.between(2, 9);

  const targetFrom = (place: number): Target => {
    // Wins grow likelier further in, so that plans are more than a move long.
    if (random.chance(0.1 + (0.3 * place) / size)) return random.pick(['won', 'won', 'won', 'lost', 'ended']);
    const target = random.between(hasCycles && random.chance(0.4) ? 0 : place + 1, place + 3);
    return target < size ? target : random.pick(['won', 'won', 'ended']);
  };
  const moveFrom = (place: number): TableMove => {
    const rolls = hasDice && random.chance(0.5);
    const targets = Array.from({ length: rolls ? random.between(2, 3) : 1 }, () => targetFrom(place));
    // A loop that gains has no value, so only a move that cannot be repeated for ever may gain.
    const mayGain = !hasCycles || targets.some((target) => typeof target !== 'number');
    return {
      to: rolls ? targets : targets[0],
      ...(objective === 'minCost' && { cost: random.pick(costs) }),
      ...(objective === 'maxScore' && { gain: random.between(-2, mayGain ? 5 : 0) }),
    };
  };
  const places = Array.from({ length: size }, (_, place): Place => {
    const opponent = hasOpponent && random.chance(0.4);
    const count = !opponent && random.chance(0.05) ? 0 : random.between(1, 3);
    return { moves: Array.from({ length: count }, () => moveFrom(place)), ...(opponent && { opponent }) };
  });

  const table = { objective, places, mirrored: random.chance(0.2) };
  return forPaths ? withHints(table, random) : table;
}

function withHints(table: Table, random: Random): Table {
  const costs = trueCosts(table);
  const worstFirst = costs.map((_, place) => place).sort((a, b) => costs[b] - costs[a] || a - b);
  const [bounded, ranked] = [random.chance(0.5), random.chance(0.25)];
  const places = table.places.map((place, at) => ({
    ...place,
    // Exact in some places and 0 in others: true, but far from consistent.
    ...(bounded && { bound: random.pick([0, costs[at], costs[at], Math.floor(costs[at] / 2)]) }),
    ...(ranked && { rank: worstFirst.indexOf(at) }),
  }));
  return { ...table, places };
}

/** Whether a table's `bound` and `prefer` are true. They count only in path searches. */
export function hintsHold(table: Table): boolean {
  const costs = trueCosts(table);
  return table.places.every(
    ({ bound = -Infinity, rank = NaN }, at) =>
      bound <= costs[at] &&
      table.places.every((other, place) => !(rank > (other.rank ?? NaN) && costs[at] > costs[place])),
  );
}

/** The value of each place. One that play cannot reach counts as hopeless. */
function trueCosts({ objective = 'minCost', places }: Table): number[] {
  const plain = places.map(({ moves, opponent }) => ({ moves, opponent }));
  const positions = unfold(rulesOf(specOfTable({ objective, places: plain })));
  const values = valuesOf(positions, objective) ?? [];
  return places.map((_, place) => values[positions.findIndex(({ state }) => state?.at === place)] ?? Infinity);
}

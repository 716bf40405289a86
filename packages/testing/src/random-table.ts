import type { Objective } from '@turnwise/core';
import { rulesOf, Stakes } from '@turnwise/core/internal';
import { trueValuesOf } from './mixes';
import type { Random } from './random';
import { unfold } from './reference';
import { type Place, specOfTable, type Table, type TableMove, type Target } from './table';

const COST_SETS = [[1], [1], [3], [0], [1, 2, 3, 5, 8], [0, 0, 1, 2, 4], [0.1, 0.25, 0.7, 1.5], [1, 20_000, 1e9]];
const GUESSES = [-Infinity, -40, -1, 0, 0.5, 1, 3, 1e9, Infinity];
const ITEM_COUNTS = [1, 2, 2, 2, 3, 3];

/** A small game of any kind, with cycles, dead ends and true hints. Without rounds, half are for path searches. */
export function randomTable(random: Random, hasRounds = false): Table {
  const forPaths = !hasRounds && random.chance(0.5);
  const objective: Objective = forPaths ? 'minCost' : random.pick(['minCost', 'maxScore', 'winChance']);
  return tableOf(random, objective, forPaths, hasRounds);
}

/** A game for one player and no dice, played for a score or a win. Half have a `tieBreak`. */
export function randomScoreTable(random: Random): Table {
  const table = tableOf(random, random.pick(['maxScore', 'maxScore', 'winChance']), true, false);
  if (random.chance(0.5)) return table;
  const costs = random.pick(COST_SETS);
  const priced = (move: TableMove): TableMove => ({ ...move, cost: random.pick(costs) });
  const places = table.places.map((place) => ({ ...place, moves: place.moves.map(priced) }));
  return { ...table, places, tieBreak: 'minCost' };
}

function tableOf(random: Random, objective: Objective, forPaths: boolean, hasRounds: boolean): Table {
  const stakes = Stakes.of({ objective });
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
      ...(stakes.countsCost && { cost: random.pick(costs) }),
      ...(stakes.countsGain && { gain: random.between(-2, mayGain ? 5 : 0) }),
    };
  };
  const places = Array.from({ length: size }, (_, place): Place => {
    if (hasRounds && (place === 0 || random.chance(0.6))) {
      const [rows, columns] = [random.pick(ITEM_COUNTS), random.pick(ITEM_COUNTS)];
      return { columns, moves: Array.from({ length: rows * columns }, () => moveFrom(place)) };
    }
    const opponent = hasOpponent && random.chance(0.4);
    const count = !opponent && random.chance(0.05) ? 0 : random.between(1, 3);
    return { moves: Array.from({ length: count }, () => moveFrom(place)), ...(opponent && { opponent }) };
  });

  const table = { objective, places, mirrored: random.chance(0.2) };
  return withHints(table, random, forPaths);
}

function withHints(table: Table, random: Random, forPaths: boolean): Table {
  const stakes = Stakes.of(table);
  const losses = trueLosses(table);
  if (!losses) return table;
  const worstFirst = losses.map((_, place) => place).sort((a, b) => losses[b] - losses[a] || a - b);
  const [bounded, ranked, guaranteed] = [
    random.chance(0.5),
    forPaths && random.chance(0.25),
    !forPaths && random.chance(0.3),
  ];
  // Exact in some places and empty in others: true, but far from consistent.
  const hint = (loss: number, empty: number, slack: number): number =>
    stakes.worth(stakes.clamp(random.pick([empty, loss, loss, Math.round(loss) + slack])));
  const places = table.places.map((place, at) => ({
    ...place,
    ...(bounded && { bound: hint(losses[at], stakes.ideal, -1) }),
    ...(guaranteed && { guarantee: hint(losses[at], stakes.worst, 1) }),
    ...(ranked && { rank: worstFirst.indexOf(at) }),
  }));
  if (random.chance(0.7)) return { ...table, places };
  return { ...table, places: places.map((place) => ({ ...place, guess: random.pick(GUESSES) })) };
}

/** Whether a table's hints are true. */
export function hintsHold(table: Table): boolean {
  const stakes = Stakes.of(table);
  const losses = trueLosses(table);
  if (!losses) return false;
  return table.places.every(
    ({ bound, guarantee, rank = NaN }, at) =>
      (bound === undefined || stakes.worth(bound) <= losses[at]) &&
      (guarantee === undefined || stakes.worth(guarantee) >= losses[at]) &&
      table.places.every((other, place) => !(rank > (other.rank ?? NaN) && losses[at] > losses[place])),
  );
}

/** What best play loses from each place, if the game has a value. One that play cannot reach counts as hopeless. */
function trueLosses({ objective, places }: Table): number[] | undefined {
  const plain = places.map(({ moves, opponent, columns }) => ({ moves, opponent, columns }));
  const rules = rulesOf(specOfTable({ objective, places: plain }));
  const { stakes } = rules;
  const positions = unfold(rules);
  const values = trueValuesOf(positions, rules);
  if (!values) return undefined;
  return places.map((_, place) => {
    const at = positions.findIndex(({ state }) => state?.at === place);
    return at < 0 ? stakes.worst : stakes.worth(values[at]);
  });
}

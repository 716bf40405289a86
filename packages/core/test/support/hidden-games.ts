// Small random games with a view, and their values by a linear program over pure strategies.
import { defineSpec, each, int, oneOf, solve, versus } from '@turnwise/core';

const LAYERS = 3;
const PLACES = 3;

/** `to` is a place in the next layer, or an ending. */
interface Result {
  to: number | 'won' | 'lost';
  gain: number;
  weight: number;
}

export interface HiddenTable {
  objective: 'minCost' | 'maxScore' | 'winChance';
  hasOpponent: boolean;
  /** By layer: whether both sides choose at once. */
  rounds: boolean[];
  /** By layer and place. In a round there are four moves, and otherwise two. */
  places: { mover: number; moves: { cost: number; results: Result[] }[] }[][];
  /** By side, layer and place: the place that it looks like. */
  looks: number[][][];
}

const times = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at));

export function randomHiddenTable(seed: number): HiddenTable {
  let bits = seed | 0;
  const below = (count: number) => {
    bits = (Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d) + 0x9e3779b9) | 0;
    return Math.floor(((bits >>> 0) / 2 ** 32) * count);
  };
  times(3, () => below(2));
  const objective = (['minCost', 'maxScore', 'winChance'] as const)[below(3)];
  const hasOpponent = below(4) > 0;
  const ending = () => (below(objective === 'winChance' ? 2 : 16) === 0 ? 'lost' : 'won');
  const result = (layer: number): Result => ({
    to: layer === LAYERS - 1 || below(5) === 0 ? ending() : below(PLACES),
    gain: below(9) - 4,
    weight: 1 + below(3),
  });
  const move = (layer: number) => ({ cost: below(5), results: times(1 + below(2), () => result(layer)) });
  return {
    objective,
    hasOpponent,
    rounds: times(LAYERS, () => hasOpponent && below(5) === 0),
    places: times(LAYERS, (layer) =>
      times(PLACES, () => ({ mover: hasOpponent ? below(2) : 0, moves: times(4, () => move(layer)) })),
    ),
    looks: times(2, () => times(LAYERS, () => times(PLACES, () => Number(below(4) === 0)))),
  };
}

export function specOfHiddenTable({ objective, hasOpponent, rounds, places, looks }: HiddenTable) {
  const moveIn = (s, move: number) => places[s.layer][s.place].moves[move];
  const apply = (s, move: number, turn) => {
    const { results } = moveIn(s, move);
    const { to, gain } = turn.pick(
      results,
      results.map(({ weight }) => weight),
    );
    turn.gain(gain);
    Object.assign(s, typeof to === 'number' ? { layer: s.layer + 1, place: to } : { end: to });
  };
  const go = each(2, { when: (s) => !rounds[s.layer], cost: (s, move) => moveIn(s, move).cost, apply });
  const both = versus(2, 2, {
    when: (s) => rounds[s.layer],
    cost: (s, mine, theirs) => moveIn(s, 2 * mine + theirs).cost,
    apply: (s, mine, theirs, turn) => apply(s, 2 * mine + theirs, turn),
  });
  return defineSpec({
    objective,
    chance: true,
    state: { layer: int(0, LAYERS - 1), place: int(-1, PLACES - 1), end: oneOf(null, 'won', 'lost') },
    start: { layer: 0, place: -1, end: null },
    beforeAction(s, turn) {
      if (s.place < 0) s.place = turn.roll(0, 1);
    },
    actions: rounds.includes(true) ? { go, both } : { go },
    isOpponentTurn: hasOpponent ? (s) => places[s.layer][s.place].mover === 1 : undefined,
    won: (s) => s.end === 'won',
    lost: (s) => s.end === 'lost',
    view(s, side) {
      s.place = looks[side][s.layer][s.place];
    },
  });
}

/** The player's expected loss if each side chooses by all that it has seen and done. Undefined tries every choice. */
export function lossUnder(table: HiddenTable, choose: (side: number, known: string) => number | undefined): number {
  const { objective, rounds, places, looks } = table;
  const endings = objective === 'winChance' ? { won: -1, lost: 0 } : { won: 0, lost: Infinity };
  const from = (layer: number, place: number, before: string[]): number => {
    const known = before.map((text, side) => `${text} saw ${looks[side][layer][place]}`);
    const { mover, moves } = places[layer][place];
    const [mine, theirs] = known.map((text, side) => {
      const choice = rounds[layer] || mover === side ? choose(side, text) : null;
      return choice === undefined ? [0, 1] : [choice];
    });
    let loss = 0;
    for (const chosen of mine.flatMap((one) => theirs.map((other) => [one, other]))) {
      const { cost, results } = moves[rounds[layer] ? 2 * chosen[0] + chosen[1] : chosen[mover]];
      const total = results.reduce((sum, { weight }) => sum + weight, 0);
      const after = known.map((text, side) => `${text} did ${chosen[side]}`);
      for (const { to, gain, weight } of results) {
        const now = { minCost: cost, maxScore: -gain, winChance: 0 }[objective];
        loss += (weight / total) * (now + (typeof to === 'number' ? from(layer + 1, to, after) : endings[to]));
      }
    }
    return loss;
  };
  return (from(0, 0, ['', '']) + from(0, 1, ['', ''])) / 2;
}

/** Each side's pure strategies. Undefined if there are too many. */
export function pureStrategies(table: HiddenTable): ((known: string) => number)[][] | undefined {
  const sets = [new Set<string>(), new Set<string>()];
  lossUnder(table, (side, known) => void sets[side].add(known));
  if (sets[0].size + sets[1].size > 10) return undefined;
  return sets.map(([...names]) => times(2 ** names.length, (bits) => (known) => (bits >> names.indexOf(known)) & 1));
}

/** In the objective's units, by the simplex method on the matrix of all pure strategies. Undefined if that is too large. */
export function valueByLinearProgram(table: HiddenTable): number | undefined {
  const [mine, theirs] = pureStrategies(table) ?? [];
  if (!mine) return undefined;
  const rows = mine
    .map((one) => theirs.map((other) => lossUnder(table, (side, known) => [one, other][side](known))))
    .filter((row) => !row.includes(Infinity));
  const sign = table.objective === 'minCost' ? 1 : -1;
  if (rows.length === 0) return sign * Infinity;
  const matrix = defineSpec({
    objective: 'maxScore',
    state: { over: int(0, 1) },
    start: { over: 0 },
    actions: {
      play: versus(rows.length, theirs.length, {
        apply(s, row, column, turn) {
          turn.gain(-rows[row][column]);
          s.over = 1;
        },
      }),
    },
    ended: (s) => s.over === 1,
  });
  return -sign * solve(matrix, { audit: false }).value;
}

/** The first game from this seed on that is small enough for the linear program, with its value. */
export function smallHiddenGame(seed: number) {
  for (let next = seed; ; next += 7919) {
    const table = randomHiddenTable(next);
    const value = valueByLinearProgram(table);
    if (value !== undefined) return { table, spec: specOfHiddenTable(table), value };
  }
}

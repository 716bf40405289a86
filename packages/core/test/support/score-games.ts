// Random games of scores for one player, with hints that are true and no more than that.

import { defineSpec, each, int } from 'turnwise';
import type { Random } from '../../../testing/src/random';

const GAINS = [[0], [0, 0, 0, 1], [0, 1, 2, 5], [-3, -1, 0, 0, 2, 4], [-2, -1, 0], [-0.3, 0, 0.1, 0.2]];
const COSTS = [[1], [0, 1], [0, 0, 1, 2, 5], [0.5, 1.25]];
const ENDINGS = { won: -1, lost: -2, ended: -3 };

/** Places with moves. A move leads to a place's number, or to an ending's code. */
export function randomScoreGame(random: Random) {
  const objective = random.pick(['maxScore', 'maxScore', 'maxScore', 'winChance'] as const);
  const [gains, costs] = [random.pick(GAINS), random.pick(COSTS)];
  const size = random.between(2, 12);
  const perZone = random.between(1, 6);
  const zoneOf = (place: number) => Math.floor(place / perZone);
  const shape = random.pick(['layers', 'forward', 'nearly layers', 'cycles', 'cycles']);
  const backGain = random.pick([0, -4, -30]);

  const targetFrom = (place: number) => {
    const nextZone = (zoneOf(place) + 1) * perZone + random.between(0, perZone - 1);
    if (shape === 'layers' || (shape === 'nearly layers' && random.chance(0.85))) return nextZone;
    return random.between(shape === 'forward' ? place + 1 : Math.max(0, place - 4), place + 4);
  };
  const places = Array.from({ length: size }, (_, place) =>
    Array.from({ length: random.chance(0.05) ? 0 : random.between(1, 3) }, () => {
      const target = targetFrom(place);
      const to = target < size && random.chance(0.9) ? target : random.pick([-1, -1, -2, -3]);
      const gain = objective === 'maxScore' ? random.pick(gains) + (to >= 0 && to <= place ? backGain : 0) : 0;
      return { to, gain, cost: random.pick(costs) };
    }),
  );

  const values = valuesOf(places, objective);
  const hopes = values.map((value) => value + random.pick([0, 0, 1, 7, Infinity]));
  const bounds = hopes.map((hope) => (Number.isNaN(hope) ? 0 : hope));
  // Among equal values the ranks are random, so a better place may well win only through a worse one.
  const luck = places.map(() => random.between(0, 1000));
  const order = places.map((_, place) => place).sort((a, b) => values[a] - values[b] || luck[a] - luck[b]);
  const codeOf = (place: number) => ({ zone: zoneOf(place), rank: order.indexOf(place) });
  const opening = objective === 'maxScore' ? random.pick([0, 0, 3]) : 0;

  const spec = defineSpec({
    objective,
    tieBreak: random.chance(0.4) ? 'minCost' : undefined,
    state: { zone: int(0, size), rank: int(0, size, { prefer: 'more' }), opened: int(0, 1) },
    start: { ...codeOf(0), opened: 0 },
    beforeAction(s, turn) {
      if (s.opened === 0 && opening > 0) turn.gain(opening);
      s.opened = 1;
    },
    actions: {
      go: each((s) => places[order[s.rank]], {
        cost: (_, move) => move.cost,
        apply(s, { to, gain }, turn) {
          Object.assign(s, to < 0 ? { zone: to } : codeOf(to));
          if (gain !== 0) turn.gain(gain);
        },
      }),
    },
    won: (s) => s.zone === ENDINGS.won,
    lost: (s) => s.zone === ENDINGS.lost,
    ended: (s) => s.zone === ENDINGS.ended,
    bound: (s) => bounds[order[s.rank]],
  });
  return { spec, places, value: values[0] + opening };
}

/** Bellman-Ford, in tenths so that it is exact. A place that reaches a gaining loop, and can finish, is worth Infinity. */
function valuesOf(places: { to: number; gain: number }[][], objective: string): number[] {
  const isChance = objective === 'winChance';
  const atEnd = (code: number) => (isChance ? (code === ENDINGS.won ? 10 : 0) : code === ENDINGS.lost ? -Infinity : 0);
  const values = places.map(() => (isChance ? 0 : -Infinity));
  for (let round = 0; round < 3 * places.length + 3; round++) {
    for (const [place, moves] of places.entries()) {
      for (const { to, gain } of moves) {
        const worth = Math.round(gain * 10) + (to < 0 ? atEnd(to) : values[to]);
        if (worth > values[place]) values[place] = round > places.length ? Infinity : worth;
      }
    }
  }
  return values.map((value) => value / 10);
}

import fc from 'fast-check';
import {
  defineSpec,
  evaluate,
  explain,
  type GameSpec,
  int,
  play,
  solve,
  type TotalDistribution,
  type Turn,
} from 'turnwise';
import { expect, test } from 'vitest';

type Room = { cost: number; exits: { to: number; gain: number }[] }[];

/** Rooms with a choice of doors. Every door may end the game, so play that goes round still ends soon. */
function mazes(amounts: number[], cycles: boolean) {
  const exit = fc.record({ to: fc.nat(99), gain: fc.constantFrom(...amounts) });
  const door = fc.record({
    cost: fc.constantFrom(...amounts.map(Math.abs)),
    exits: fc.array(exit, { minLength: 2, maxLength: 4 }),
  });
  return fc.array(fc.array(door, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 5 }).map((rooms) =>
    rooms.map((doors, at): Room => {
      const targets = [...rooms.keys()].filter((to) => cycles || to > at).concat(-1);
      return doors.map(({ cost, exits }) => ({
        cost,
        exits: exits.map(({ to, gain }, nth) => ({ to: nth === 0 ? -1 : targets[to % targets.length], gain })),
      }));
    }),
  );
}

function specOf(rooms: Room[]): GameSpec<{ room: number }> {
  const door = (at: number) => ({
    when: (s: { room: number }) => at < rooms[s.room].length,
    cost: (s: { room: number }) => rooms[s.room][at].cost,
    apply(s: { room: number }, turn: Turn) {
      const { to, gain } = turn.pick(rooms[s.room][at].exits);
      turn.gain(gain);
      s.room = to;
    },
  });
  return defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { room: int(0, rooms.length - 1) },
    start: { room: 0 },
    beforeAction: (_, turn) => turn.gain(turn.chance(0.25) ? 1 : 0),
    actions: { left: door(0), right: door(1) },
    won: (s) => s.room < 0,
  });
}

/** Follows every pair of a state and a total by hand, turn by turn. Totals are counted in thirtieths. */
function byHand(spec: GameSpec<{ room: number }>, choose: (s: { room: number }) => string, what: 'cost' | 'gain') {
  const game = play(spec);
  const steps = new Map<number, ReturnType<typeof game.outcomes>>();
  const ends = new Map<number, number>();
  let now = new Map(Object.entries(what === 'gain' ? { '0 0': 0.75, '0 30': 0.25 } : { '0 0': 1 }));
  while (now.size > 0) {
    const next = new Map<string, number>();
    for (const [pair, mass] of now) {
      const [room, total] = pair.split(' ').map(Number);
      if (room < 0) ends.set(total, (ends.get(total) ?? 0) + mass);
      if (room < 0 || mass < 1e-13) continue;
      if (!steps.has(room)) steps.set(room, game.outcomes({ room }, { action: choose({ room }) }));
      for (const step of steps.get(room) ?? []) {
        const key = `${step.state.room} ${total + Math.round(30 * step[what])}`;
        next.set(key, (next.get(key) ?? 0) + mass * step.probability);
      }
    }
    now = next;
  }
  return ends;
}

function expectSame(found: TotalDistribution | undefined, truth: Map<number, number>): void {
  const { mean = null, totals = [], unaccounted = 1 } = found ?? {};
  const listed = new Map(totals.map(({ total, probability }) => [Math.round(30 * total) + 0, probability]));
  expect([...listed.keys()]).toEqual(totals.map(({ total }) => Math.round(30 * total) + 0).sort((a, b) => a - b));
  const error = [...new Set([...truth.keys(), ...listed.keys()])].reduce(
    (most, total) => Math.max(most, Math.abs((listed.get(total) ?? 0) - (truth.get(total) ?? 0))),
    0,
  );
  expect(error).toBeLessThan(1e-8);
  expect(unaccounted).toBeLessThan(2e-9);
  expect(totals.reduce((sum, { probability }) => sum + probability, unaccounted)).toBeCloseTo(1, 11);
  expect(mean).toBeCloseTo(
    [...truth].reduce((sum, [total, mass]) => sum + (total / 30) * mass, 0),
    6,
  );
}

test.each([
  ['whole amounts', [0, 0, 1, 2, 5], false, 40],
  ['fractions of both signs', [0, 0.1, 0.2, -0.3, 1 / 3], false, 40],
  ['cycles', [0, 0, 0, 1, 3], true, 25],
  ['cycles with fines and fractions', [0, 0.5, -0.5, -1], true, 12],
] as const)('costs and scores are those of following every line: %s', (_, amounts, cycles, numRuns) => {
  fc.assert(
    fc.property(mazes([...amounts], cycles), (rooms) => {
      const spec = specOf(rooms);
      const last = ({ room }: { room: number }) => (rooms[room].length > 1 ? 'right' : 'left');
      const followed = evaluate(spec, last);
      expectSame(followed.cost, byHand(spec, last, 'cost'));
      expectSame(followed.score, byHand(spec, last, 'gain'));
      if (rooms.some((doors) => doors.length > 1)) {
        const { totals = [] } = explain(spec).score ?? {};
        expect(totals.reduce((sum, { total, probability }) => sum + total * probability, 0)).toBeCloseTo(
          solve(spec).value ?? NaN,
          5,
        );
      } else expect(explain(spec)).toMatchObject({ cost: followed.cost, score: followed.score });
    }),
    { seed: 3, numRuns },
  );
});

test('a cost counts rounds under any objective, and endless play is left unaccounted', () => {
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { at: int(0, 3) },
    start: { at: 0 },
    actions: {
      aim: { when: (s) => s.at === 0, cost: 0, apply: (s) => void s.at++ },
      shoot: {
        when: (s) => s.at === 1,
        cost: 0.1,
        apply: (s, turn) => void Object.assign(s, { at: turn.pick([0, 0, 2, 3]) }),
      },
      spin: { when: (s) => s.at === 2, cost: 0, apply() {} },
    },
    won: (s) => s.at === 3,
  });
  const { cost, score } = explain(spec);
  expect(score).toBeUndefined();
  expect(cost).toMatchObject({ mean: null, unaccounted: expect.closeTo(0.5, 8) });
  expect(cost?.totals.slice(0, 3)).toEqual([
    { total: 0.1, probability: 1 / 4 },
    { total: 0.2, probability: 1 / 8 },
    { total: 0.3, probability: 1 / 16 },
  ]);
});

test('totals that are too many to list leave the mean exact, and say what is missing', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { n: int(0, 30) },
    start: { n: 0 },
    actions: { flip: { apply: (s, turn) => turn.gain(turn.roll(0, 1) * 2 ** s.n++) } },
    ended: (s) => s.n === 30,
  });
  const { status, score } = explain(spec);
  expect([status, score?.mean]).toEqual(['solved', (2 ** 30 - 1) / 2]);
  expect(score?.totals.every(({ total, probability }, at) => total === at && probability === 2 ** -30)).toBe(true);
  expect(score?.unaccounted).toBeCloseTo(1 - (score?.totals.length ?? 0) * 2 ** -30, 12);
});

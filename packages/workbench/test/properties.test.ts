import fc from 'fast-check';
import { analyse, defineSpec, each, evaluate, explain, graph, int, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';
import { ENDED, follow, lines, moveValue, orNull, placeOf, roomValue, specOf, type Table, tables, WON } from './tables';

const runs = { seed: 5, numRuns: 150 };
const near = (value: number | null) => (value === null ? null : expect.closeTo(value, 8));
const kinds = [{}, { chance: true }, { opponent: true }, { chance: true, opponent: true }];
const isHopeless = (table: Table) => {
  const value = roomValue(table, 0);
  return !Number.isFinite(value) || (table.objective === 'winChance' && value === 0);
};

describe.each(kinds)('against brute force, in games with %o', (kind) => {
  test('analyse and explain value every move', () => {
    fc.assert(
      fc.property(tables(kind), (table) => {
        const { at } = analyse(specOf(table));
        for (const [room, { moves }] of table.rooms.entries()) {
          const best = roomValue(table, room);
          const expected = moves.map((move) => moveValue(table, move));
          expect(at?.({ room })).toMatchObject({
            value: near(orNull(best)),
            moves: expected.map((value) => ({
              value: near(orNull(value)),
              optimal: value === best || Math.abs(value - best) < 1e-9,
              regret: value === best ? 0 : near(orNull(Math.abs(value - best))),
            })),
          });
        }
        const explanation = explain(specOf(table));
        expect(JSON.parse(JSON.stringify(explanation))).toEqual(explanation);
        const { status, reason } = solve(specOf(table));
        expect([explanation.status, explanation.reason]).toEqual([status, reason]);
        expect(explanation.line === undefined).toBe(isHopeless(table));
        for (const turn of explanation.line ?? []) expect(turn).toMatchObject(at?.(turn.state) ?? { never: true });
        if (explanation.line) expect(explanation.line.at(-1)?.outcome.ending ?? table.chance).toBeTruthy();
      }),
      runs,
    );
  });

  test('the value without an action or an item is that of the game without it', () => {
    fc.assert(
      fc.property(tables(kind), (table) => {
        for (const { action, item, status, value } of explain(specOf(table)).without ?? []) {
          const removed = action === 'first' ? [0] : item ? [Number(item)] : [1, 2];
          const rooms = table.rooms.map((room) => ({
            ...room,
            moves: room.moves.filter((_, at) => !removed.includes(at)),
          }));
          const strands = (room: number): boolean =>
            room >= 0 &&
            (rooms[room].moves.length === 0
              ? rooms[room].opponent
              : rooms[room].moves.some(({ to }) => to.some(strands)));
          expect(status === 'opponent-stuck').toBe(strands(0));
          if (!strands(0)) expect(value).toEqual(near(orNull(roomValue({ ...table, rooms }, 0))));
        }
      }),
      runs,
    );
  });

  test('the longest survival', () => {
    fc.assert(
      fc.property(tables(kind), (table) => {
        const lasts = (room: number): number => {
          if (room < 0 || table.rooms[room].moves.length === 0) return 0;
          const means = table.rooms[room].moves.map(({ to }) => to.reduce((sum, n) => sum + lasts(n), 0) / to.length);
          return 1 + (table.rooms[room].opponent ? Math.min : Math.max)(...means);
        };
        const { survival } = explain(specOf(table));
        expect(survival?.turns).toEqual(isHopeless(table) ? near(lasts(0)) : undefined);
        if (survival && !table.chance) expect(survival.moves).toHaveLength(lasts(0));
      }),
      runs,
    );
  });
});

test.each([false, true])('optimal plans are those that brute force finds (cycles: %s)', (cycles) => {
  fc.assert(
    fc.property(tables({ cycles }), (given) => {
      const table = cycles ? { ...given, objective: 'minCost' as const } : given;
      const { objective } = table;
      const wins = [...lines(table, 6)].filter(({ end }) => end === WON || (end === ENDED && objective === 'maxScore'));
      const best = (objective === 'minCost' ? Math.min : Math.max)(...wins.map(({ total }) => total));
      const optimal = wins.filter(({ total }) => total === best || objective === 'winChance');
      const { optimalPlans, plans = [] } = explain(specOf(table), { plans: optimal.length + 1 });
      expect(optimalPlans).toBe(String(optimal.length));
      expect(plans.map((plan) => plan.map(placeOf)).sort()).toEqual(optimal.map(({ moves }) => moves).sort());
    }),
    { ...runs, numRuns: 400 },
  );
});

test.each<{ cycles?: boolean; opponent?: boolean }>([{}, { cycles: true }, { opponent: true }])(
  'the next-best plans are those that brute force finds, in games with %o',
  (kind) => {
    fc.assert(
      fc.property(tables(kind), fc.integer({ min: 1, max: 7 }), (given, count) => {
        const table = kind.cycles ? { ...given, objective: 'minCost' as const } : given;
        const { objective, rooms } = table;
        if (!kind.cycles && isHopeless(table)) return;
        const meetsBestReplies = (moves: number[], room = 0): boolean =>
          moves.length === 0 ||
          ((!rooms[room].opponent || moveValue(table, rooms[room].moves[moves[0]]) === roomValue(table, room)) &&
            meetsBestReplies(moves.slice(1), rooms[room].moves[moves[0]].to[0]));
        const wins = [...lines(table, 7)]
          .filter(
            ({ end, moves }) => (end === WON || (end === ENDED && objective === 'maxScore')) && meetsBestReplies(moves),
          )
          .map(({ moves, total }) => ({ moves: moves.join(), value: objective === 'winChance' ? 1 : total }))
          .sort((a, b) => (objective === 'minCost' ? a.value - b.value : b.value - a.value));
        const { value, plans = [], nextBest = [] } = explain(specOf(table), { plans: count });
        const found = [...plans.map((moves) => ({ moves, value })), ...nextBest];
        // A plan of more than 7 moves costs more than 7, so brute force is whole up to there.
        const isKnown = (plan: { value?: number | null }) => !kind.cycles || (plan.value ?? 0) <= 7;
        const known = found.filter(isKnown).map((plan) => ({ ...plan, moves: plan.moves.map(placeOf).join() }));
        expect(known.map((plan) => plan.value)).toEqual(
          wins
            .filter(isKnown)
            .slice(0, count)
            .map((plan) => plan.value),
        );
        expect(wins).toEqual(expect.arrayContaining(known));
        expect(new Set(known.map(({ moves }) => moves)).size).toBe(known.length);
        expect(nextBest.every((plan) => plan.value !== value)).toBe(true);
      }),
      runs,
    );
  },
);

test('the final states are those in which the optimal plans end', () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 1, maxLength: 4 }),
      fc.integer({ min: 1, max: 14 }),
      (blows, hp) => {
        const spec = defineSpec({
          state: { hp: int(1, 14), heavy: int(0, 14) },
          start: { hp, heavy: 0 },
          actions: {
            hit: each(blows, {
              apply: (s, blow) => void Object.assign(s, { hp: s.hp - blow, heavy: s.heavy + (blow % 2) }),
            }),
          },
          won: (s) => s.hp <= 0,
        });
        let ends = [{ hp, heavy: 0 }];
        while (ends.every((s) => s.hp > 0))
          ends = [
            ...new Map(
              ends
                .flatMap((s) => blows.map((blow) => ({ hp: s.hp - blow, heavy: s.heavy + (blow % 2) })))
                .map((s) => [`${s.hp} ${s.heavy}`, s]),
            ).values(),
          ];
        expect(explain(spec).finalStates).toBe(ends.filter((s) => s.hp <= 0).length);
      },
    ),
    { ...runs, numRuns: 60 },
  );
});

test('against an opponent, the plans are the lines in which neither side gives anything away', () => {
  fc.assert(
    fc.property(tables({ opponent: true }), (table) => {
      const count = (room: number): number =>
        room < 0
          ? 1
          : table.rooms[room].moves
              .filter((move) => moveValue(table, move) === roomValue(table, room))
              .reduce((sum, { to }) => sum + count(to[0]), 0);
      expect(explain(specOf(table)).optimalPlans).toBe(String(isHopeless(table) ? 0 : count(0)));
    }),
    runs,
  );
});

test('a strategy in a game with dice and cycles ends as following it does', () => {
  const picks = fc.array(fc.nat(5), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(tables({ chance: true, cycles: true, opponent: true }), picks, (table, picks) => {
      const choose = (room: number) => picks[room] % table.rooms[room].moves.length;
      const truth = follow(table, choose);
      const { value, endings, turns } = evaluate(specOf(table), ({ room }) =>
        choose(room) === 0 ? 'first' : { action: 'other', item: choose(room) },
      );
      const certain = truth.won > 1 - 1e-9;
      expect(value).toEqual(near(table.objective === 'winChance' ? truth.won : certain ? truth.total : null));
      expect(endings).toEqual({
        won: near(truth.won),
        lost: near(truth.lost),
        ended: near(truth.ended),
        endless: near(truth.endless),
      });
      const { mean, probabilities = [], unaccounted = NaN } = turns ?? {};
      expect(probabilities).toEqual(truth.byTurn.slice(0, probabilities.length).map(near));
      expect(probabilities.reduce((sum, part) => sum + part, unaccounted)).toBeCloseTo(1, 10);
      expect(unaccounted).toBeCloseTo(truth.endless, 8);
      const meanTurns = truth.byTurn.reduce((sum, part, turn) => sum + part * turn, 0);
      expect(mean).toEqual(near(truth.endless > 1e-9 ? null : meanTurns));
    }),
    runs,
  );
});

test('an opponent that a strategy leaves free plays the best reply to it', () => {
  fc.assert(
    fc.property(tables({ chance: true, opponent: true }), (table) => {
      const rooms = table.rooms.map((room) => (room.opponent ? room : { ...room, moves: room.moves.slice(0, 1) }));
      const expected = {
        value: near(orNull(roomValue({ ...table, rooms }, 0))),
        optimum: near(orNull(roomValue(table, 0))),
      };
      expect(evaluate(specOf(table), () => 'first', { opponent: 'best' })).toMatchObject(expected);
      expect(evaluate(specOf(table), ({ room }) => (rooms[room].opponent ? undefined : 'first'))).toMatchObject(
        expected,
      );
    }),
    runs,
  );
});

test('with dice and cycles, best play ends as following the policy does', () => {
  fc.assert(
    fc.property(tables({ chance: true, cycles: true }), (table) => {
      const { policy, value } = solve(specOf(table));
      if (!policy || value === 0) return;
      const truth = follow(table, (room) => placeOf(policy({ room }) ?? { action: '', index: NaN }));
      const { endings, turns } = explain(specOf(table));
      expect(endings).toMatchObject({ won: near(truth.won), lost: near(truth.lost), ended: near(truth.ended) });
      expect(turns?.probabilities.slice(0, 2)).toEqual(truth.byTurn.slice(0, 2).map(near));
    }),
    runs,
  );
});

test('a graph holds every reachable state and move, and its marked line is a cheapest win', () => {
  fc.assert(
    fc.property(tables({ cycles: true }), (given) => {
      const table = { ...given, objective: 'minCost' as const };
      const reached = new Set([0]);
      for (const room of reached) for (const { to } of table.rooms[room]?.moves ?? []) reached.add(to[0]);
      const { nodes, edges, complete } = graph(specOf(table));
      expect([complete, nodes.length]).toEqual([true, reached.size]);
      expect(edges).toHaveLength([...reached].flatMap((room) => table.rooms[room]?.moves ?? []).length);
      const costs = edges
        .filter(({ best }) => best)
        .map(
          ({ from, label }) => table.rooms[nodes[from].state?.room ?? NaN].moves[Number(label.split(' ')[1] ?? 0)].cost,
        );
      const wins = [...lines(table, 6)].filter(({ end }) => end === WON).map(({ total }) => total);
      expect(costs.reduce((sum, cost) => sum + cost, 0)).toBe(wins.length > 0 ? Math.min(...wins) : 0);
    }),
    runs,
  );
});

// Moves that get nowhere are worth as much as the best one, so a player must not be left to take them for ever.
import { bool, defineSpec, each, evaluate, int, learn, mcts, simulate, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';

const turnDial = (places) => (s) => {
  s.dial = (s.dial + 1) % places;
};

/** A lock with four pins, which gives way one try in two. Three slips break the pick. `idle` does neither. */
function lock(idle, more = {}) {
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { pins: int(0, 4), slips: int(0, 3), dial: int(0, 39) },
    start: { pins: 4, slips: 0, dial: 0 },
    actions: {
      idle: { cost: 0, apply: idle },
      pick: {
        apply(s, turn) {
          if (turn.chance(0.5)) s.pins--;
          else s.slips++;
        },
      },
    },
    won: (s) => s.pins === 0,
    lost: (s) => s.slips === 3,
    ...more,
  });
}

/** Four successes in six tries. */
const OPENS = 22 / 64;
const UNBREAKABLE = {
  lost: () => false,
  afterAction: (s) => {
    s.slips = 0;
  },
};

/** A row of rooms, with a way out at the far end. */
function corridor(more) {
  return defineSpec({
    state: { room: int(0, 9) },
    start: { room: 3 },
    actions: {
      walk: each([0, -1, 1], {
        when: (s, by) => s.room + by >= 0,
        apply: (s, by) => {
          s.room += by;
        },
      }),
    },
    ...more,
  });
}

describe.each([
  ['learn', (spec) => learn(spec, { games: 300 })],
  ['mcts', (spec) => mcts(spec, { simulations: 100 })],
])('%s', (_, playerFor) => {
  test.each([
    ['a pass', () => {}],
    ['a circle of three', turnDial(3)],
    ['a circle of forty', turnDial(40)],
    [
      'a circle with dice',
      (s, turn) => {
        s.dial = turn.roll(0, 5);
      },
    ],
    [
      'a wait that can only lose',
      (s, turn) => {
        if (turn.chance(0.01)) s.slips = 3;
      },
    ],
  ])('gets on with the game in spite of %s', (_, idle) => {
    const spec = lock(idle);
    const { value } = evaluate(spec, playerFor(spec));
    expect(value).toBeGreaterThan(OPENS - 0.02);
  });

  test.each([
    ['cost', { objective: 'minCost' }, 8],
    ['score', { objective: 'maxScore', score: () => 7 }, 7],
  ])('does so for a %s', (_, objective, best) => {
    const spec = lock(turnDial(3), { ...UNBREAKABLE, ...objective });
    expect(evaluate(spec, playerFor(spec)).value).toBeCloseTo(best, 6);
  });

  test('does so against an opponent that would gladly pass for ever', () => {
    const { state, start, ...rest } = lock(() => {});
    const spec = defineSpec({
      ...rest,
      state: { ...state, theirs: bool() },
      start: { ...start, theirs: false },
      isOpponentTurn: (s) => s.theirs,
      afterAction: (s) => {
        s.theirs = !s.theirs;
      },
    });
    expect(evaluate(spec, playerFor(spec), { opponent: 'best' }).value).toBeCloseTo(OPENS, 6);
  });

  test('walks straight to a win that it could put off', () => {
    const spec = corridor({ objective: 'winChance', won: (s) => s.room === 9 });
    expect(simulate(spec, playerFor(spec))).toMatchObject({ mean: 1, turns: { mean: 6 } });
  });
});

test('a move that seldom does anything is not taken for a circle', () => {
  const spec = lock((s, turn) => {
    if (turn.chance(0.02)) s.pins = 0;
  });
  expect(evaluate(spec, learn(spec, { games: 300 })).value).toBeGreaterThan(0.9);
});

test.each([4, -4])('where endless play is a draw, a prize of %i is taken only if it is better', (prize) => {
  const spec = corridor({ objective: 'maxScore', endless: 'draw', ended: (s) => s.room === 9, score: () => prize });
  for (const player of [learn(spec, { games: 200, maxTurns: 60 }), mcts(spec, { simulations: 100 })]) {
    expect(evaluate(spec, player).value).toBe(solve(spec).value);
  }
});

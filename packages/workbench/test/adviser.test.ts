import { analyse, defineSpec, type GameSpec, int, play } from 'turnwise';
import { expect, test } from 'vitest';
import { rollMove, type ValueOrBracket } from '../../core/src/internal';
import { Adviser } from '../src/internal';

/** A race down from 14, with a trap. Each variant is small enough to value whole, and the limits pretend that it is not. */
const race = (members: object, stride = (_turn) => 3) =>
  defineSpec({
    state: { left: int(-3, 14), side: int(0, 1), turns: int(0, 9) },
    start: { left: 14, side: 0, turns: 0 },
    actions: {
      step: {
        apply(s) {
          s.left -= 1;
        },
      },
      leap: {
        cost: 2,
        apply(s, turn) {
          s.left -= stride(turn);
        },
      },
    },
    afterAction(s) {
      s.side = 1 - s.side;
      s.turns++;
    },
    won: (s) => s.left <= 0,
    lost: (s) => s.left === 5 || s.turns === 9,
    ...members,
  }) as unknown as GameSpec;

const GAMES = {
  alone: race({}),
  'for score': race({ objective: 'maxScore', score: (s) => 20 - s.turns }),
  'with dice': race({ objective: 'winChance', chance: true }, (turn) => turn.roll(2, 4)),
  'against an opponent': race({ isOpponentTurn: (s) => s.side === 1 }),
};

function expectToHold({ value, bracket }: ValueOrBracket, truth: number | null) {
  if (!bracket) return truth === null ? expect(value).toBeNull() : expect(value).toBeCloseTo(truth, 9);
  if (truth === null) return expect(Math.abs(bracket.bestValue)).toBe(Infinity);
  expect(truth + 1e-9).toBeGreaterThan(Math.min(bracket.bestValue, bracket.provenBound));
  expect(truth - 1e-9).toBeLessThan(Math.max(bracket.bestValue, bracket.provenBound));
}

test.each(Object.entries(GAMES))('advice in a game %s holds the true values, under any limit', (_, spec) => {
  const [game, truth] = [play(spec), analyse(spec)];
  const kinds = new Set<string>();
  for (const maxStates of [2, 6, 15]) {
    const adviser = new Adviser(spec, { maxStates, timeLimit: 60_000 });
    expect(adviser.analysis.status).toBe('stopped');
    const states = new Map([['start', spec.start]]);
    for (const state of states.values()) {
      const exact = truth.at?.(state);
      const advice = adviser.at(state);
      kinds.add(advice.bracket ? 'bracket' : 'value');
      expectToHold(advice, exact?.value ?? null);
      for (const [at, move] of adviser.moves(state).entries()) {
        expectToHold(move, exact?.moves[at].value ?? null);
        if (move.optimal !== undefined) expect(move.optimal).toBe(exact?.moves[at].optimal);
        if (!advice.bracket && move.label === advice.best?.label) expect(move.optimal).toBe(true);
        for (const next of game.outcomes(state, move))
          if (!next.ending) states.set(JSON.stringify(next.state), next.state);
      }
    }
  }
  expect(kinds).toEqual(new Set(['bracket', 'value']));
});

test('a move that falls in a hundred million ways is advised on and rolled, and never listed', () => {
  const blow = (field) => (s, turn) => {
    s[field] -= turn.roll(1, 100);
  };
  const hp = int(-100, 900);
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { a: hp, b: hp, c: hp, d: hp },
    start: { a: 900, b: 900, c: 900, d: 900 },
    actions: { sweep: { apply: ['a', 'b', 'c', 'd'].map(blow) } },
    won: (s) => s.a <= 0,
    lost: (s) => s.b <= 0,
  }) as unknown as GameSpec;
  const adviser = new Adviser(spec, { maxStates: 2000, timeLimit: 60_000 });
  expect(adviser.at(spec.start).bracket).toEqual({ bestValue: 0, provenBound: 1 });
  expect(adviser.moves(spec.start)).toMatchObject([{ label: 'sweep', bracket: { bestValue: 0, provenBound: 1 } }]);

  const rolled = (fraction) => rollMove(spec, spec.start, { action: 'sweep' }, fraction).state;
  expect(rolled(0.3)).toEqual(rolled(0.3));
  const left = Array.from({ length: 200 }, (_, at) => rolled(at / 200).d as number);
  expect(Math.abs(left.reduce((sum, hp) => sum + hp) / 200 - 849.5)).toBeLessThan(7);
  expect(new Set(left).size).toBeGreaterThan(70);
});

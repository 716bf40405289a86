import { array, defineSpec, int, record, simulate } from 'turnwise';
import { afterEach, expect, test, vi } from 'vitest';
import { Pacer } from '../../src/analysis/simulate/pacer';
import * as source from '../../src/compile/sampler-source';
import { randomSpec } from '../support/random-spec';

afterEach(() => vi.restoreAllMocks());

test('random games end the same in a hurry, with care, and on the interpreter', () => {
  for (let seed = 0; seed < 12; seed++) {
    const spec = randomSpec(seed, { chance: true, opponent: seed % 2 === 0, objective: 'maxScore' });
    const run = () => ({ ...simulate(spec, 'random', { runs: 100, maxTurns: 6, seed }), ms: 0 });
    const hurried = run();
    vi.spyOn(Pacer.prototype, 'play').mockImplementation(function () {
      return this.game(false);
    });
    expect(run()).toEqual(hurried);
    const generate = vi.spyOn(source, 'generatedSampler').mockReturnValue(undefined);
    expect(run()).toEqual(hurried);
    expect(generate).toHaveBeenCalled();
    vi.restoreAllMocks();
  }
});

test('parts that a rule makes one object are two again in the next turn', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { turn: int(0, 2), twins: array(2, record({ hp: array(1, int(0, 9)) })) },
    start: { turn: 0, twins: [{ hp: [5] }, { hp: [0] }] },
    actions: {
      go: {
        apply(s, turn) {
          if (s.turn++ === 0) s.twins[1].hp = s.twins[0].hp;
          else s.twins[0].hp[0] -= turn.roll(1, 3);
        },
      },
    },
    ended: (s) => s.turn === 2,
    score: (s) => s.twins[1].hp[0],
  });
  expect(simulate(spec, 'random', { runs: 1000 }).mean).toBe(5);
});

test('a strategy that now and then changes its state changes no game', () => {
  const spec = defineSpec({
    chance: true,
    state: { at: int(0, 60) },
    start: { at: 0 },
    actions: {
      step: {
        apply(s, turn) {
          s.at += turn.roll(1, 2);
        },
      },
    },
    won: (s) => s.at >= 50,
  });
  const cheat = (s) => {
    if (s.at === 40) s.at = 49;
    return 'step';
  };
  expect(simulate(spec, cheat, { runs: 500 }).mean).toBe(simulate(spec, () => 'step', { runs: 500 }).mean);
  expect(() => simulate(spec, (s) => s.at++ >= 0 && 'step')).toThrow(/The strategy changes the state/);
});

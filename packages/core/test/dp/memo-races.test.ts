import { bool, defineSpec, dp, type Engine, each, int, solve } from 'turnwise';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';

/** `dp` along one line of play at a time. */
const singleFile: Engine = {
  name: 'single-file',
  refuses: () => undefined,
  search(space) {
    const graph = space.graph();
    graph.walk({ enters: (node) => graph.expand(node) ?? true, leaves: (node) => graph.release(node) });
  },
};

/** A race over a board that is large enough for many lines at once. A share of its squares lead back. */
function race(seed, objective, { chance, opponent, setbacks }, size = 70) {
  const random = new Random(seed);
  const squares = Array.from({ length: size * size }, () => ({
    back: random.chance(setbacks),
    amount: random.between(1, 9),
    trap: random.chance(0.1),
  }));
  const at = (s) => squares[s.x * size + s.y];
  return defineSpec({
    objective,
    chance,
    state: { x: int(0, size - 1), y: int(0, size - 1), theirs: bool() },
    start: { x: 0, y: 0, theirs: false },
    isOpponentTurn: opponent ? (s) => s.theirs : undefined,
    actions: {
      go: each(
        [
          [2, 0],
          [0, 2],
          [1, 1],
        ],
        {
          cost: (s, [dx]) => at(s).amount + dx,
          apply(s, [dx, dy], turn) {
            if (objective === 'maxScore') turn.gain(-at(s).amount - dy);
            if (at(s).back && !s.theirs && dx === 1) {
              s.x = Math.max(0, s.x - 3);
              return;
            }
            s.x += dx + (chance ? turn.roll(0, 1) : 0);
            s.y += dy;
            s.theirs = opponent && !s.theirs;
          },
        },
      ),
    },
    won: (s) => s.x >= size || s.y >= size,
    lost: (s) => objective === 'winChance' && s.x + s.y > size && at(s).trap,
  });
}

test('many lines at once find the value that one line finds', () => {
  let seed = 0;
  for (const objective of ['minCost', 'maxScore', 'winChance']) {
    for (const [chance, opponent, setbacks] of [
      [true, false, 0],
      [true, true, 0.02],
      [false, true, 0.3],
      [true, false, 0.3],
    ]) {
      const spec = race(++seed, objective, { chance, opponent, setbacks });
      const [abreast, single] = [dp, singleFile].map((engine) => solve(spec, { engine, audit: false }));
      expect(abreast.status).toBe('solved');
      expect(abreast.value).toBeCloseTo(single.value, 9);
      expect(abreast.stats.expanded).toBeLessThan(1.05 * abreast.stats.stored);

      const stopped = solve(spec, { engine: dp, audit: false, maxStates: abreast.stats.stored >> 1 });
      expect((stopped.bestValue - single.value) * (stopped.provenBound - single.value) > 1e-9).toBe(false);
    }
  }
});

test('an error in a batch names its own state, and moves that lead there', () => {
  const spec = defineSpec({
    objective: 'maxScore',
    state: { x: int(0, 60), y: int(0, 60) },
    start: { x: 0, y: 0 },
    actions: {
      east: {
        when: (s) => s.x < 60,
        apply(s) {
          s.x += s.x === 3 && s.y === 50 ? 0.5 : 1;
        },
      },
      north: { when: (s) => s.y < 60, apply: (s) => void s.y++ },
    },
    ended: (s) => s.x + s.y === 120,
  });
  expect(() => solve(spec, { engine: dp, audit: false })).toThrow(
    expect.objectContaining({ site: { state: { x: 3, y: 50 }, moves: expect.objectContaining({ length: 53 }) } }),
  );
});

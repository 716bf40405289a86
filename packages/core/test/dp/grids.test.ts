// Cycles that are too large to eliminate in the order in which they were found.
import { defineSpec, dp, each, int, solve } from 'turnwise';
import { expect, test } from 'vitest';

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

test('a walk leaves a square grid after the time that its Fourier series gives', () => {
  const size = 61;
  const spec = defineSpec({
    chance: true,
    state: { x: int(1, size), y: int(1, size) },
    start: { x: 20, y: 31 },
    actions: {
      step: {
        apply(s, turn) {
          const [right, down] = turn.pick(STEPS);
          s.x += right;
          s.y += down;
        },
      },
    },
    won: (s) => Math.min(s.x, s.y) < 1 || Math.max(s.x, s.y) > size,
  });
  const angles = Array.from({ length: (size + 1) / 2 }, (_, at) => ((2 * at + 1) * Math.PI) / (size + 1));
  const mode = (angle: number, at: number) => ((2 / (size + 1)) * Math.sin(angle * at)) / Math.tan(angle / 2);
  const terms = angles.flatMap((a) =>
    angles.map((b) => (mode(a, 20) * mode(b, 31)) / (1 - (Math.cos(a) + Math.cos(b)) / 2)),
  );
  expect(solve(spec).value / terms.reduce((sum, term) => sum + term)).toBeCloseTo(1, 10);
});

/** A walk on a torus with a value planted in each cell: the best move costs just what makes that value right. */
test.each([
  ['a plain torus', 45, 45, 0],
  ['a long thin one', 400, 6, 0],
  ['one on which every cell may restart', 45, 45, 1e-4],
])('%s has its planted values', (_, width, height, restart) => {
  const exit = 1e-6;
  const planted = ({ x, y }) => 1 / exit + ((x * 7919 + y * 104_729) % 1009) / 4000;
  const moved = ({ x, y }, [right, down]) => ({ x: (x + right + width) % width, y: (y + down + height) % height });
  const stepsOf = (lean: number) => [...STEPS, [lean, lean]];
  const bestLean = ({ x, y }) => ((x + y) % 2 === 0 ? 1 : -1);
  const spec = defineSpec({
    chance: true,
    state: { x: int(0, width - 1), y: int(0, height - 1) },
    start: { x: 0, y: 0 },
    actions: {
      lean: each([1, -1], {
        cost(s, lean) {
          const walked = stepsOf(lean).reduce((sum, step) => sum + planted(moved(s, step)), 0) / 5;
          const onward = restart * planted({ x: 0, y: 0 }) + (1 - restart) * walked;
          return planted(s) - (1 - exit) * onward + (lean === bestLean(s) ? 0 : 0.01);
        },
        apply(s, lean, turn) {
          if (turn.chance(exit)) s.x = -1;
          else Object.assign(s, turn.chance(restart) ? { x: 0, y: 0 } : moved(s, turn.pick(stepsOf(lean))));
        },
      }),
    },
    won: (s) => s.x < 0,
  });
  const { policy } = solve(spec, { engine: dp });
  for (let cell = 0; cell < width * height; cell += 37) {
    const state = { x: cell % width, y: Math.floor(cell / width) };
    expect(policy(state)).toMatchObject({ item: bestLean(state), value: expect.closeTo(planted(state), 3) });
  }
});

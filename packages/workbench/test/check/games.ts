import { array, defineSpec, each, type GameSpec, int } from 'turnwise';

/** The same spec with `prefer` set, or removed, on some top-level fields. */
export function preferring<S>(
  spec: GameSpec<S>,
  preferences: Record<string, 'more' | 'less' | undefined>,
): GameSpec<S> {
  const state = { ...spec.state };
  for (const [name, prefer] of Object.entries(preferences)) state[name] = { ...state[name], prefer };
  return { ...spec, state };
}

/** Knock down two towers. They are symmetric unless their hits differ in cost. */
export const towers = (costs = [1, 1], start = [3, 2]) =>
  defineSpec({
    state: { towers: array(2, int(0, 3)) },
    start: { towers: start },
    actions: {
      hit: each([0, 1], {
        when: (s, at) => s.towers[at] > 0,
        cost: (_, at) => costs[at],
        apply: (s, at) => s.towers[at]--,
      }),
    },
    won: (s) => s.towers.every((height) => height === 0),
    canonical: (s) => s.towers.sort(),
    render: (s) => s.towers.map((height) => '#'.repeat(height) || '.').join('\n'),
  });

/** Count up to `goal`, one step a move, with an extra rule in each step. */
export const counter = (goal: number, extra: (s: { n: number }) => unknown = () => {}) =>
  defineSpec({
    state: { n: int(0, goal) },
    start: { n: 0 },
    actions: {
      step: {
        apply(s) {
          s.n++;
          return extra(s);
        },
      },
    },
    won: (s) => s.n === goal,
  });

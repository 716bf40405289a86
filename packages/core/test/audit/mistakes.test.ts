// Each kind of mistake, planted at a random place in random small games, which are then solved and simulated.
import { array, each, int, simulate, solve, TurnwiseError } from 'turnwise';
import { expect, test } from 'vitest';
import { Random } from '../../../testing/src/random';
import { forSeeds, seedCount } from '../support/seeds';

const GAMES = seedCount(40);

/** A walk over a field of tolls. A shortcut opens at the `gate`, which is where most mistakes lie. */
function field(random: Random) {
  const [width, height] = [random.between(4, 12), random.between(4, 12)];
  const tolls = Array.from({ length: (width + 1) * (height + 1) }, () => random.between(2, 9));
  const gate = { x: random.between(1, width - 2), y: random.between(0, height - 2) };
  const atGate = (s) => s.x === gate.x && s.y === gate.y;
  const toll = (s) => tolls[s.y * (width + 1) + s.x];
  const toFarSide = (s) => {
    s.x = width;
    s.y = height - 1;
  };
  const spec = {
    state: { x: int(0, width), y: int(0, height), keys: int(0, 1), pack: array(2, int(0, 30)) },
    start: { x: 0, y: 0, keys: 1, pack: [0, 0] },
    actions: {
      east: { when: (s) => s.x < width, cost: toll, apply: (s) => void s.x++ },
      north: { when: (s) => s.y < height, cost: toll, apply: (s) => void s.y++ },
      tunnel: { when: atGate, apply: toFarSide },
    },
    won: (s) => s.x === width && s.y === height,
  };
  const withActions = (actions) => ({ ...spec, actions: { ...spec.actions, ...actions } });
  return { spec, withActions, atGate, toll, toFarSide, width, height };
}

/** Each gives the game with the mistake, and the game that was meant if that is not the plain field. */
const mistakes: Record<string, [RegExp, (game: ReturnType<typeof field>, random: Random) => [unknown, unknown?]]> = {
  'a misspelt field that is only read': [
    /when of tunnel.*reads key,.*Did you mean keys/,
    ({ withActions, atGate, toFarSide }) => [
      withActions({ tunnel: { when: (s) => atGate(s) && s.key > 0, apply: toFarSide } }),
    ],
  ],
  'an async rule': [
    /when of .*tunnel.*synchronous/,
    ({ withActions, atGate, toFarSide }) => [
      withActions({ tunnel: { when: async (s) => atGate(s), apply: toFarSide } }),
    ],
  ],
  'a rule that returns a promise': [
    /when of tunnel.*synchronous/,
    ({ withActions, atGate, toFarSide }) => [
      withActions({ tunnel: { when: (s) => Promise.resolve(atGate(s)), apply: toFarSide } }),
    ],
  ],
  'a generator': [
    /apply of .*tunnel.*generator/,
    ({ withActions, atGate, toFarSide }) => {
      function* apply(s) {
        yield toFarSide(s);
      }
      return [withActions({ tunnel: { when: atGate, apply } })];
    },
  ],
  'a gain with no objective': [
    /maxScore/,
    ({ withActions, atGate, toFarSide }) => {
      const spec = withActions({ tunnel: { when: atGate, apply: (s, turn) => void [toFarSide(s), turn.gain(99)] } });
      return [spec, { ...spec, objective: 'maxScore' }];
    },
  ],
  'a new state returned': [
    /apply of tunnel returns a new state/,
    ({ withActions, atGate, width, height }) => [
      withActions({ tunnel: { when: atGate, apply: (s) => ({ ...s, x: width, y: height - 1 }) } }),
    ],
  ],
  'Math.random': [
    /apply of tunnel.*Math\.random/,
    ({ withActions, atGate, toFarSide }) => [
      withActions({ tunnel: { when: atGate, apply: (s) => void (Math.random() < 1e-12 && toFarSide(s)) } }),
    ],
  ],
  'a when that writes': [
    /when of east changes the state/,
    ({ withActions, spec, atGate, width }) => [
      withActions({ east: { ...spec.actions.east, when: (s) => (atGate(s) ? ++s.y : s.x < width) } }),
    ],
  ],
  'a when that returns nothing': [
    /when of tunnel never returns a value/,
    ({ withActions, atGate, toFarSide }) => [
      withActions({ tunnel: { when: (s) => void atGate(s), apply: toFarSide } }),
    ],
  ],
  'a terminal test that returns nothing': [
    /lost never returns a value/,
    ({ spec, atGate }) => [
      { ...spec, lost: (s) => void atGate(s) },
      { ...spec, lost: atGate },
    ],
  ],
  'a flag kept in a variable': [
    /pure/,
    ({ withActions, atGate, toFarSide }) => {
      let isOpen = true;
      const apply = (s) => {
        if (isOpen) toFarSide(s);
        isOpen = false;
      };
      return [withActions({ tunnel: { when: atGate, apply } })];
    },
  ],
  'random numbers of its own': [
    /pure/,
    ({ withActions, spec, toll }, random) => [
      withActions({ east: { ...spec.actions.east, cost: (s) => toll(s) + random.between(0, 3) } }),
    ],
  ],
  'a changed constant': [
    /pure/,
    ({ withActions, atGate, spec }, random) => {
      const load = random.between(8, 30);
      const game = (SUPPLIES, copy) => ({
        ...withActions({
          north: { ...spec.actions.north, cost: (s) => (s.pack[0] > 3 ? 1 : 9) },
          tunnel: {
            when: (s) => atGate(s) && s.keys > 0,
            apply(s) {
              s.keys--;
              s.pack = copy(SUPPLIES);
            },
          },
        }),
        afterAction: (s) => s.pack[0] > 0 && s.pack[0]--,
      });
      return [game([load, 0], (supplies) => supplies), game([load, 0], (supplies) => [...supplies])];
    },
  ],
  'a changed item': [
    /tunnel changes an item/,
    ({ withActions, atGate, toFarSide }) => {
      const apply = (s, door) => {
        if (!door.jammed) toFarSide(s);
        door.jammed = false;
      };
      return [withActions({ tunnel: each([{ jammed: true }], { when: atGate, apply }) })];
    },
  ],
  'a memo keyed by the state object': [
    /cache/,
    ({ withActions, spec, toll }) => {
      const memo = new WeakMap();
      const cost = (s) => memo.get(s) ?? memo.set(s, toll(s)).get(s);
      return [withActions({ east: { ...spec.actions.east, cost } })];
    },
  ],
  'a negative cost off the best line': [
    /cost of refund is -/,
    ({ withActions, atGate, toFarSide }) => {
      const spec = withActions({
        tunnel: { when: (s) => atGate(s) && s.keys > 0, cost: 500, apply: (s) => void s.keys-- },
        refund: { when: (s) => atGate(s) && s.keys === 0, cost: () => -500, apply: toFarSide },
      });
      return [spec, withActions({ tunnel: { when: atGate, cost: 0, apply: toFarSide } })];
    },
  ],
  'a bound that forgets the shortcut': [
    /bound is false/,
    ({ spec, width, height }) => [{ ...spec, bound: (s) => 2 * (width - s.x + height - s.y) }],
  ],
  'a false prefer': [
    /prefer.* false/,
    ({ spec, width }) => [{ ...spec, state: { ...spec.state, x: int(0, width, { prefer: 'more' }) } }],
  ],
  'a false canonical': [
    /canonical.* false/,
    ({ spec, width, height }) => {
      const canonical = (s) => {
        if (s.x > s.y && s.x <= height && s.y <= width) [s.x, s.y] = [s.y, s.x];
      };
      return [{ ...spec, canonical }];
    },
  ],
};

function attempt(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof TurnwiseError) return error;
    throw error;
  }
}

test.each(Object.keys(mistakes))('%s never gives a wrong value', (kind) => {
  const [message, plant] = mistakes[kind];
  let caught = 0;
  forSeeds(GAMES, (seed) => {
    const random = new Random(seed);
    const game = field(random);
    const [mistaken, meant = game.spec] = plant(game, random);
    const answer = attempt(() => solve(mistaken as never).value);
    if (answer instanceof Error) {
      expect(answer.message, `seed ${seed}`).toMatch(message);
      caught++;
    } else expect(answer, `seed ${seed}`).toBe(solve(meant as never).value);
  });
  expect(caught).toBeGreaterThan(GAMES / 2);
});

const HINT_OR_OBJECTIVE = /bound|prefer|canonical|gain|negative/;

test.each(Object.keys(mistakes).filter((kind) => !HINT_OR_OBJECTIVE.test(kind)))(
  '%s never gives a wrong mean',
  (kind) => {
    const [message, plant] = mistakes[kind];
    const meanOf = (spec) => simulate(spec, 'random', { runs: 60 }).mean;
    let caught = 0;
    forSeeds(GAMES / 2, (seed) => {
      const random = new Random(seed);
      const game = field(random);
      const [mistaken, meant = game.spec] = plant(game, random);
      const answer = attempt(() => meanOf(mistaken));
      if (answer instanceof Error) {
        expect(answer.message, `seed ${seed}`).toMatch(message);
        caught++;
      } else expect(answer, `seed ${seed}`).toBe(meanOf(meant));
    });
    expect(caught).toBeGreaterThan(GAMES / 4);
  },
);

// Mistakes in a strategy, and between two steps of a turn, planted in random small fights with dice.
import fc from 'fast-check';
import { check, evaluate, int, simulate, solve, TurnwiseError } from 'turnwise';
import { expect, test } from 'vitest';
import { RandomStream } from '../../src/spec/random-stream';
import { seedCount } from '../support/seeds';

const numRuns = seedCount(8);
const sizes = fc.record({
  troll: fc.integer({ min: 14, max: 24 }),
  hp: fc.integer({ min: 20, max: 32 }),
  low: fc.integer({ min: 6, max: 12 }),
});

const fight = ({ troll, hp }) => ({
  objective: 'winChance',
  chance: true,
  state: { troll: int(1, troll), hp: int(1, hp), salves: int(0, 2) },
  start: { troll, hp, salves: 2 },
  actions: {
    swing: { apply: (s, turn) => (s.troll -= turn.roll(1, 4)) },
    salve: { when: (s) => s.salves > 0, apply: (s) => void Object.assign(s, { salves: s.salves - 1, hp }) },
  },
  afterAction: (s, turn) => (s.hp -= turn.roll(1, 12)),
  won: (s) => s.troll <= 0,
  lost: (s) => s.hp <= 0,
});

const strategies = {
  'a misspelt field': [/strategy reads life/, (low) => (s) => (s.life < low && s.salves > 0 ? 'salve' : 'swing')],
  'a count of its own': [
    /strategy.*pure/,
    (low) => {
      let used = 0;
      return (s) => (s.hp < low && s.salves > 0 && used++ < 2 ? 'salve' : 'swing');
    },
  ],
  'a memory of the last state': [
    /strategy.*pure/,
    (low) => {
      let before = 0;
      return (s) => {
        const blow = before - s.hp;
        before = s.hp;
        return blow > low / 2 && s.salves > 0 ? 'salve' : 'swing';
      };
    },
  ],
  'random numbers of its own': [
    /strategy.*pure/,
    (low) => {
      const luck = new RandomStream();
      return (s) => (s.hp < low && s.salves > 0 && luck.below(4) > 0 ? 'salve' : 'swing');
    },
  ],
  'Math.random': [/strategy calls Math\.random/, (low) => (s) => (s.hp < low && Math.random() > 1 ? 'salve' : 'swing')],
  'a write': [/strategy (changes the state|threw TypeError)/, (low) => (s) => (s.hp < low && s.troll-- < 0) || 'swing'],
};

test.each(Object.keys(strategies))('a strategy with %s is refused', (kind) => {
  const [message, make] = strategies[kind];
  const property = fc.property(sizes, (size) => {
    expect(() => simulate(fight(size), make(size.low), { runs: 300 })).toThrow(message);
    expect(() => evaluate(fight(size), make(size.low))).toThrow(message);
  });
  fc.assert(property, { seed: 1, numRuns });
});

/** What the first step notes for the second, which takes it off the blow. */
const notes = {
  'the move': (_, isSwing) => (isSwing ? 0 : 6),
  'a roll': (_, __, roll) => 2 * roll,
  'the state': (s) => 3 * s.salves,
};

test.each(Object.keys(notes))(
  'a variable in which one step notes %s for the next never gives a wrong figure',
  (kind) => {
    const property = fc.property(sizes, (size) => {
      const base = fight(size);
      let guard = 0;
      const first = (isSwing) => (s, turn) => {
        const roll = turn.roll(1, 3);
        guard = notes[kind](s, isSwing, roll);
        if (isSwing) s.troll -= roll + 2;
        else s.salves--;
      };
      const second = (s, turn) => (s.hp -= Math.max(1, turn.roll(1, 14) - guard));
      const inOne = (step) => (s, turn) => void [step(s, turn), s.troll > 0 && second(s, turn)];
      const actions = (apply) => ({
        swing: { apply: apply(true) },
        salve: { ...base.actions.salve, apply: apply(false) },
      });
      const meant = { ...base, actions: actions((isSwing) => inOne(first(isSwing))), afterAction: undefined };
      for (const mistaken of [
        { ...base, actions: actions(first), afterAction: second },
        { ...meant, actions: actions((isSwing) => [first(isSwing), second]) },
      ]) {
        expect(() => solve(mistaken)).toThrow(TurnwiseError);
        expect(() => solve(mistaken)).toThrow(/outside the state|pure/);
        expect(check(mistaken).status).toBe('failed');
        // A simulation plays whole turns, so its figure is right.
        expect(simulate(mistaken, 'random', { runs: 200 }).mean).toBe(simulate(meant, 'random', { runs: 200 }).mean);
      }
    });
    fc.assert(property, { seed: 1, numRuns });
  },
);

test('one game without declared luck does not stand for all, if a rule has luck of its own', () => {
  const property = fc.property(fc.nat(), (seed) => {
    const luck = new RandomStream().start(seed, 0, 0);
    const swing = { apply: (s) => (s.troll -= luck.below(50) === 0 ? 9 : 3) };
    const spec = { ...fight({ troll: 18, hp: 9 }), chance: false, actions: { swing }, afterAction: undefined };
    expect(() => simulate(spec, () => 'swing')).toThrow(/pure/);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a test that returns nothing only for "no" is fine, even where it never holds', () => {
  const base = fight({ troll: 9, hp: 30 });
  const salve = { ...base.actions.salve, when: (s) => [1, 2].find((count) => count === s.salves) };
  const terse = { ...base, actions: { ...base.actions, salve }, lost: (s) => (s.hp <= 0 ? true : undefined) };
  for (const from of [undefined, { troll: 1, hp: 30, salves: 0 }])
    expect(solve(terse, { from }).value).toBe(solve(base, { from }).value);
});

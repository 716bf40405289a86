// What a bot says of its moves must be true, and what it does to keep out of cycles must be cheap.
import { bot, defineSpec, each, int, learn } from 'turnwise';
import { PlayerKit } from 'turnwise/player';
import { expect, onTestFinished, test, vi } from 'vitest';
import { rankingOf } from '../src/learn/cycle-breaker';

const NO_PROOF = { maxStates: 0, games: 0 };

/** Each try succeeds half the time, and three successes must come before three failures. */
function race(more = {}) {
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { up: int(0, 3), down: int(0, 3) },
    start: { up: 0, down: 0 },
    actions: {
      attempt: each(['left', 'right'], {
        apply(s, _, turn) {
          if (turn.chance(0.5)) s.up++;
          else s.down++;
        },
      }),
    },
    won: (s) => s.up === 3,
    lost: (s) => s.down === 3,
    ...more,
  });
}

test('a value that rests on a hint is not called proven', () => {
  const merged = race({ canonical() {} });
  const advice = bot(merged).advise({ up: 1, down: 0 });
  expect(advice[0]).toMatchObject({ value: 11 / 16, proven: false });
  expect(bot(race()).advise({ up: 1, down: 0 })[0]).toMatchObject({ value: 11 / 16, proven: true });
});

test.each([{}, { view() {} }])('a guess is not given as a chance (%o)', (more) => {
  const spec = race({ guess: (s) => 1000 + s.up - s.down, ...more });
  const advice = bot(spec, { ...NO_PROOF, effort: 20 }).advise(spec.start);
  expect(advice.map(({ value }) => value)).toEqual([NaN, NaN]);
});

test('a forced move has its value, and one that was never tried has none', () => {
  const long = defineSpec({
    objective: 'maxScore',
    state: { at: int(0, 100_000) },
    start: { at: 0 },
    actions: {
      go: each(3, {
        when: (s, way) => s.at > 0 || way === 0,
        apply(s, _, turn) {
          s.at++;
          turn.gain(1);
        },
      }),
    },
    ended: (s) => s.at === 20,
  });
  const player = bot(long, { maxStates: 5, games: 0, effort: 1 });
  expect(player.advise({ at: 0 })).toMatchObject([{ value: expect.closeTo(20), proven: false }]);
  expect(player.advise({ at: 1 }).map(({ value }) => value)).toEqual([expect.closeTo(19), NaN, NaN]);
});

function firstIsBest({ env }) {
  const choices = env.legalMoves().map((move) => ({ move, value: 0 }));
  return rankingOf(env.mover, choices[0].move, choices);
}

/** Spinning changes nothing that matters, and the guess likes it better than working. */
function wheel(onSpin = () => {}) {
  return defineSpec({
    objective: 'winChance',
    chance: true,
    state: { place: int(0, 39), done: int(0, 50) },
    start: { place: 0, done: 0 },
    actions: {
      spin: {
        apply(s, turn) {
          onSpin();
          s.place = turn.roll(0, 39);
        },
      },
      work: { apply: (s) => void s.done++ },
    },
    won: (s) => s.done === 50,
    guess: (s) => -s.done,
  });
}

test('advice begins with the way out of a cycle', () => {
  const spec = wheel();
  const player = bot(spec, { ...NO_PROOF, effort: 1 });
  expect(player(spec.start).action).toBe(player.advise(spec.start)[0].action);
  const actions = Array.from({ length: 3 }, (_, place) => player.advise({ place, done: 0 })[0].action);
  expect(actions).toEqual(['work', 'work', 'work']);
});

test('the search for a way out of a cycle keeps to the time limit', () => {
  // A spin takes a hundredth of a millisecond on this clock.
  let spins = 0;
  const spec = wheel(() => void spins++);
  const player = bot(spec, { ...NO_PROOF, effort: 1, timeLimit: 50 });
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => spins / 100);
  onTestFinished(() => clock.mockRestore());
  spins = 0;
  player(spec.start);
  expect(spins / 100).toBeLessThan(55);
});

test('a search that has used all its time still does not pass for ever', () => {
  const spec = race({ actions: { pass: { apply() {} }, climb: { apply: (s) => void s.up++ } } });
  const kit = new PlayerKit(spec, { timeLimit: 0 }, { profile: new PlayerKit(spec).profile });
  expect(kit.strategy(kit.greedy(() => firstIsBest(kit)))(spec.start).action).toBe('climb');
});

test('to rule out a cycle, a player ranks one line of play', () => {
  // Both fields go both ways, so only the end of the game shows progress.
  const spec = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { foe: int(0, 6), noise: int(0, 999) },
    start: { foe: 5, noise: 0 },
    actions: {
      hit: {
        apply(s, turn) {
          s.foe--;
          s.noise = turn.roll(0, 999);
        },
      },
      wait: { when: (s) => s.foe < 6, apply: (s) => void s.foe++ },
    },
    won: (s) => s.foe === 0,
  });
  const kit = new PlayerKit(spec);
  let ranked = 0;
  const rank = () => {
    ranked++;
    return firstIsBest(kit);
  };
  kit.profile.hasStalled = true;
  expect(kit.strategy(kit.greedy(rank))(spec.start).action).toBe('hit');
  expect(ranked).toBe(5);
});

test('a learned player does not put every list of moves through the checker', () => {
  let asked = 0;
  const spec = defineSpec({
    objective: 'maxScore',
    state: { seen: int(0, 999), done: int(0, 1) },
    start: { seen: 0, done: 0 },
    actions: { stop: { when: () => ++asked > 0, apply: (s) => void s.done++ } },
    ended: (s) => s.done === 1,
  });
  const player = learn(spec, { games: 1 });
  asked = 0;
  for (let seen = 0; seen < 1000; seen++) player({ seen, done: 0 });
  expect(asked).toBeLessThan(1500);
});

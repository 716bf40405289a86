import { readFileSync } from 'node:fs';
import { defineSpec, each, type GameSpec, int, loadPolicy, play, type State, solve, versus } from '@turnwise/core';
import { describe, expect, test } from 'vitest';
import { bluff } from '../../core/test/hidden/games';
import { randomSpec } from '../../core/test/support/random-spec';
import { forSeeds } from '../../core/test/support/seeds';
import { bot, learn, loadPlayer, savePlayer } from '../src';
import { race, someStates } from './saved/race';

const throughJson = <T>(data: T): T => JSON.parse(JSON.stringify(data));

/** Every state that play can reach while `side` keeps to the policy. With no side, all play is free. */
function reachable(spec: GameSpec, policy, side?: 'player' | 'opponent'): State[] {
  const game = play(spec);
  const found = new Map(game.openings().map(({ state }) => [JSON.stringify(state), state]));
  for (const state of found.values()) {
    const keeps = side === (game.isOpponentTurn(state) ? 'opponent' : 'player');
    const chosen = keeps && policy(state);
    for (const move of chosen ? [chosen] : game.moves(state))
      for (const next of game.outcomes(state, move)) found.set(JSON.stringify(next.state), next.state);
  }
  return [...found.values()];
}

function expectSameMoves(loaded, policy, states: State[]): void {
  const withoutValue = (move) => move && { ...move, value: undefined };
  expect(states.map(loaded)).toEqual(states.map((state) => withoutValue(policy(state))));
}

describe('a saved policy', () => {
  test('plays as the original does on either side, against any play of the other', () => {
    forSeeds(12, (seed) => {
      const spec = randomSpec(seed, { chance: seed % 2 === 0, opponent: true, objective: 'winChance' }) as GameSpec;
      const { policy } = solve(spec, { audit: false });
      const loaded = loadPlayer(spec, throughJson(savePlayer(policy)));
      for (const side of ['player', 'opponent'] as const)
        expectSameMoves(loaded, policy, reachable(spec, policy, side));
    });
  });

  test("with reach: 'all' answers everywhere, and otherwise refuses a state that it cannot reach", () => {
    const spec = race(6);
    const { policy } = solve(spec);
    expectSameMoves(loadPolicy(spec, savePlayer(policy, { reach: 'all' })), policy, reachable(spec, policy));
    const own = loadPolicy(spec, savePlayer(policy, { reach: 'player' }));
    const reached = new Set(reachable(spec, policy, 'player').map((state) => JSON.stringify(state)));
    const others = reachable(spec, policy).filter((s) => !reached.has(JSON.stringify(s)) && !play(spec).ending(s));
    expect(others.length).toBeGreaterThan(0);
    for (const state of others) expect(() => own(state as never)).toThrow(/has no move for.*reach: 'all'/);
  });

  test('names the move of each symmetric twin', () => {
    const nim = defineSpec({
      objective: 'winChance',
      state: { a: int(0, 4), b: int(0, 4), mover: int(0, 1) },
      start: { a: 4, b: 3, mover: 0 },
      actions: {
        a: each((s) => s.a, { apply: (s, left) => (s.a = left) }),
        b: each((s) => s.b, { apply: (s, left) => (s.b = left) }),
      },
      afterAction: (s) => (s.mover = 1 - s.mover),
      isOpponentTurn: (s) => s.mover === 1,
      won: (s) => s.a + s.b === 0 && s.mover === 0,
      lost: (s) => s.a + s.b === 0,
      canonical: (s) => ([s.a, s.b] = [Math.min(s.a, s.b), Math.max(s.a, s.b)]),
    });
    const { policy } = solve(nim);
    expectSameMoves(loadPolicy(nim, savePlayer(policy, { reach: 'all' })), policy, reachable(nim, policy));
  });

  test('keeps the mixes of a round', () => {
    const penalties = defineSpec({
      objective: 'winChance',
      state: { goals: int(0, 3), saves: int(0, 1) },
      start: { goals: 0, saves: 0 },
      actions: {
        kick: versus(3, 2, { apply: (s, shot, dive) => (s[shot % 2 === dive ? 'saves' : 'goals'] += 1 + dive) }),
      },
      won: (s) => s.goals > 3,
      lost: (s) => s.saves > 1,
    });
    const { policy } = solve(penalties);
    expect(policy(penalties.start).mix.length).toBeGreaterThan(1);
    expectSameMoves(loadPolicy(penalties, throughJson(savePlayer(policy))), policy, reachable(penalties, policy));
  });

  test('stops at a limit', () => {
    expect(() => savePlayer(solve(race(6)).policy, { maxStates: 10 })).toThrow(/met the limit on states/);
  });
});

test('a learned player and a bot play the same after loading', () => {
  const spec = race(30);
  const players = [learn(spec, { games: 30 }), bot(spec, { games: 30, effort: 50, maxStates: 100, seed: 3 })];
  for (const player of players) {
    const loaded = loadPlayer(spec, throughJson(savePlayer(player)));
    expect(someStates(30).map((state) => loaded(state))).toEqual(someStates(30).map((state) => player(state)));
    expect(loaded.advise?.(spec.start)).toEqual(player.advise?.(spec.start));
  }
  expect(() => loadPolicy(spec, savePlayer(players[0]))).toThrow(/not a policy/);
  expect(() => loadPlayer(spec, savePlayer(players[0]), { effort: 5 })).toThrow(/effort is for a saved bot/);
  expect(() => loadPlayer({ ...spec, guess: (s) => s.mine }, savePlayer(players[0]))).toThrow(/another game/);
});

test('a game with a view has its bot saved, and its policy refused', () => {
  const player = bot(bluff);
  const view = { card: 'low', said: ['', ''] };
  expect(player(view).mix).toHaveLength(2);
  expect(loadPlayer(bluff, throughJson(savePlayer(player)))(view)).toEqual(player(view));
  expect(() => savePlayer(solve(bluff).policy)).toThrow(/a game with a view cannot be saved/);
  expect(() => loadPlayer(bluff, savePlayer(solve(bluff, { faceUp: true }).policy))).toThrow(/with a view/);
});

describe('loading refuses', () => {
  const spec = race(6);
  const saved = savePlayer(solve(spec).policy);
  const { roll, hold } = spec.actions;

  test.each([
    ['text', JSON.stringify(saved), /not a saved player.*JSON.parse/],
    ['nothing', undefined, /not a saved player/],
    ['a later version', { ...saved, version: 2 }, /has version 2/],
    ['a lost part', { ...saved, content: undefined }, /damaged/],
    ['a changed part', JSON.parse(JSON.stringify(saved).replace('"choices":"', '"choices":"1 ')), /damaged/],
  ])('%s', (_, data, message) => {
    expect(() => loadPlayer(spec, data)).toThrow(message);
  });

  test.each([
    ['fields', race(7), /had the fields .*int\(0, 5\).* has .*int\(0, 6\)/],
    ['moves', { ...spec, actions: { hold, roll } }, /had the actions roll, hold, and this one has hold, roll/],
    ['rules', { ...spec, won: (s) => s.mine + s.pot >= 5 }, /a rule or a parameter/],
  ])('a game with other %s', (_, other, message) => {
    expect(() => loadPlayer(other, saved)).toThrow(message);
  });

  test('nothing for a new label, a new hint or another order of keys', () => {
    const reordered = { ...saved, game: Object.fromEntries(Object.entries(saved.game).reverse()) };
    const renamed = { ...spec, guess: () => 0, actions: { roll: { ...roll, label: 'würfeln' }, hold } };
    expect(loadPlayer(renamed, reordered)(spec.start).label).toBe('würfeln');
  });
});

test('saving refuses what it cannot make again', () => {
  expect(() => savePlayer(() => 'roll')).toThrow(/takes a policy from solve/);
  expect(() => savePlayer(undefined)).toThrow(/has a plan and no policy/);
});

// These files stand for those that users keep. Never write them again: a new format needs a new version, and this one
// must still load. A bot thinks afresh, so a better search may change its close calls.
test.each([
  ['policy', 0],
  ['learned', 0],
  ['bot', 8],
])('a %s file of version 1 plays as it did when it was saved', (kind, mostChanged) => {
  const read = (name: string) => JSON.parse(readFileSync(new URL(`saved/${name}.json`, import.meta.url), 'utf8'));
  const player = loadPlayer(race(20), read(`${kind}-1`));
  const then = read('moves-1')[kind].split(' ');
  const changed = someStates(20).filter((state, at) => player(state).action !== then[at]);
  expect(changed.length).toBeLessThanOrEqual(mostChanged);
});

test('an option that is undefined leaves a saved player as it was', () => {
  const spec = race(6);
  const saved = savePlayer(bot(spec, { effort: 7, seed: 3 }));
  expect(savePlayer(loadPlayer(spec, saved, { effort: undefined, seed: undefined }))).toEqual(saved);
  const { policy } = solve(spec);
  expect(loadPlayer(spec, savePlayer(policy), { effort: undefined })(spec.start).label).toBe(policy(spec.start).label);
});

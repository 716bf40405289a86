import { array, defineSpec, each, int, play, solve } from '@turnwise/core';
import { bot, learn, loadPlayer, mcts, savePlayer, simulate } from '@turnwise/players';
import { expect, test } from 'vitest';
import { bluff, cups } from '../../core/test/hidden/games';
import { randomHiddenTable, specOfHiddenTable } from '../../core/test/support/hidden-games';
import { forSeeds } from '../../core/test/support/seeds';

/** A bot that may not solve the game, and so must search from its belief. */
const searching = (spec, options = {}) => bot(spec, { maxStates: 0, effort: 200, ...options });

test('a strategy gets the view and its past, and never the secret', () => {
  const pasts = new Set();
  const inTurn = (view, past, side) => {
    expect([side, ...[...past, { view }].map((seen) => seen.view.coin)]).toEqual([0, ...past.map(() => -1), -1]);
    pasts.add(past.map(({ move }) => move.label).join());
    return { action: 'lift', item: past.length };
  };
  const { low, high } = simulate(cups(), inTurn, { runs: 300 });
  expect([low < 0.75, high > 0.75]).toEqual([true, true]);
  expect([...pasts]).toEqual(['', 'lift 0', 'lift 0,lift 1']);
});

test("a policy's mixes are drawn from, in a simulation and in a step", () => {
  const { policy } = solve(bluff);
  const { low, high } = simulate(bluff, policy, { runs: 1000, opponent: () => 'say yes' });
  expect([low < 1 / 3, high > 1 / 3, high < 0.5]).toEqual([true, true, true]);
  const game = play(bluff);
  const state = { card: 'low', said: ['', ''] };
  const said = [0.1, 0.9].map((luck) => game.step(state, policy(game.view(state, 0)), () => luck).item);
  expect(said).toEqual(['yes', 'no']);
});

test("no built-in player's choice changes when only hidden fields do", () => {
  forSeeds(3, (seed) => {
    const spec = specOfHiddenTable({ ...randomHiddenTable(seed), objective: 'winChance' });
    for (const player of [solve(spec).policy, bot(spec), searching(spec, { effort: 30 })]) {
      const answers = new Map();
      const spy = (view, past, side) => {
        const [known, answer] = [JSON.stringify([view, past, side]), player(view, past, side)];
        expect(answer).toEqual(answers.get(known) ?? answer);
        answers.set(known, answer);
        return answer;
      };
      simulate(spec, spy, { runs: 6 });
    }
  });
  // Whichever cup holds the coin, the same cups are lifted in the same order until it is found.
  for (const player of [solve(cups()).policy, bot(cups()), searching(cups())]) {
    const games = [0, 1, 2, 3].map((coin) => simulate(cups(), player, { runs: 1, from: { coin, tries: 3, found: 0 } }));
    expect(games.map(({ endings, turns }) => `${endings.won} ${turns.mean}`).sort()).toEqual([
      '0 3',
      '1 1',
      '1 2',
      '1 3',
    ]);
  }
  for (const maker of [learn, mcts]) expect(() => maker(cups())).toThrow(/^(learn|mcts) has no meaning/);
});

test('a bot pays to look where a guess would do worse', () => {
  const doors = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { prize: int(-1, 3), seen: int(-1, 3), opened: int(-1, 3) },
    start: { prize: -1, seen: -1, opened: -1 },
    beforeAction(s, turn) {
      if (s.prize < 0) s.prize = turn.roll(0, 3);
    },
    actions: {
      open: each(4, { apply: (s, door) => void Object.assign(s, { opened: door }) }),
      peek: { when: (s) => s.seen < 0, apply: (s, turn) => turn.gain(-3) ?? void Object.assign(s, { seen: s.prize }) },
    },
    ended: (s) => s.opened >= 0,
    score: (s) => (s.opened === s.prize ? 10 : 0),
    view: (s) => void Object.assign(s, { prize: -1 }),
  });
  // A guess earns 2.5, and a peek that is followed by random play -0.5.
  expect(searching(doors, { effort: 6000 }).advise(doors.start)[0].action).toBe('peek');
  const saved = loadPlayer(doors, JSON.parse(JSON.stringify(savePlayer(searching(doors)))));
  expect(saved.advise(doors.start)).toEqual(searching(doors).advise(doors.start));
  expect(bot(doors).advise(doors.start)[0]).toMatchObject({ action: 'peek', value: 7, proven: true });
});

test('a bot finds deals that fit, where there are too many to list', () => {
  // Each side holds 6 of 30 cards. The opponent shows one of its own, and then the player must name one that it holds.
  const showing = defineSpec({
    objective: 'winChance',
    chance: true,
    state: { owner: array(30, int(0, 2)), turn: int(0, 2), shown: int(-1, 29), named: int(-1, 29) },
    start: { owner: Array(30).fill(2), turn: 0, shown: -1, named: -1 },
    beforeAction(s, turn) {
      for (const side of s.turn === 0 ? [0, 1] : []) {
        const drawn = turn.draw(
          s.owner.map((owner) => Number(owner === 2)),
          6,
        );
        s.owner = s.owner.map((owner, card) => (drawn[card] ? side : owner));
      }
    },
    isOpponentTurn: (s) => s.turn === 0,
    actions: {
      show: each(30, {
        when: (s, card) => s.turn === 0 && s.owner[card] === 1,
        apply: (s, shown) => void Object.assign(s, { shown, turn: 1 }),
      }),
      name: each(30, { when: (s) => s.turn === 1, apply: (s, named) => void Object.assign(s, { named, turn: 2 }) }),
    },
    won: (s) => s.owner[s.named] === 1,
    lost: (s) => s.turn === 2,
    view: (s, side) => void Object.assign(s, { owner: s.owner.map((owner) => (owner === side ? side : 2)) }),
  });
  const player = searching(showing, { effort: 2000 });
  const owner = showing.start.owner.map((_, card) => (card % 5 === 0 ? 0 : 2));
  const view = { ...showing.start, owner };
  const advice = player.advise({ ...view, turn: 1, shown: 17 }, [{ view }]);
  expect(advice[0]).toMatchObject({ item: 17, value: 1 });
  expect(advice.filter(({ item }) => item % 5 === 0).map(({ value }) => value)).toEqual(Array(6).fill(0));
});

test('a game that can go on for ever is still played and measured', () => {
  const { actions, ...rest } = cups();
  const spec = { ...rest, actions: { ...actions, wait: { apply() {} } } };
  expect(simulate(spec, bot(spec, { effort: 100 }), { runs: 40 }).mean).toBeGreaterThan(0.5);
});

test('a simulation notices moves that give a secret away', () => {
  const { actions, ...rest } = cups();
  const grab = { when: (s) => s.coin === 1, apply: (s) => void s.found++ };
  expect(() => simulate({ ...rest, actions: { ...actions, grab } }, 'random', { runs: 50 })).toThrow('tell the player');
});

test('a strategy and its past name the true item, where the list rests on what a side only remembers', () => {
  const spec = cups(4, 3);
  const lift = each((s) => [s.coin + 10], { apply: (s) => void s.tries-- });
  const glimpse = (s) => void Object.assign(s, { coin: s.tries === 3 ? s.coin : -1 });
  const gaps = new Set();
  const spy = (view, past) => {
    for (const { move } of past) gaps.add(move.item - past[0].view.coin);
    return { action: 'lift', item: (past[0]?.view ?? view).coin + 10 };
  };
  simulate({ ...spec, actions: { lift }, view: glimpse }, spy, { runs: 10 });
  expect([...gaps]).toEqual([10]);
});

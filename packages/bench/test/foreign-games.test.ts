// Games that were written for boardgame.io, Redux Toolkit and chess.js, each against a search that is written by hand.
import { Chess } from 'chess.js';
import { bot, learn, loadPlayer, play, savePlayer, simulate, solve } from 'turnwise';
import { expect, test } from 'vitest';
import boardgame from '../src/games/boardgame-io';
import chess from '../src/games/chess-mate';
import slice from '../src/games/redux-slice';
import { boardgameByHand, sliceByHand } from '../src/rivals/foreign';

test.each([
  { width: 3, height: 2 },
  { width: 4, height: 3 },
])('a boardgame.io game is solved through its own reducer: %j', (size) => {
  expect(solve(boardgame.spec(size), { audit: 'light' }).value).toBe(boardgameByHand(size));
});

test('a Redux Toolkit slice gets its dice from turn, and its policy can be saved', () => {
  const sizes = { hp: 20, foe: 28 };
  const spec = slice.spec(sizes);
  const { value, policy } = solve(spec);
  expect(value).toBeCloseTo(sliceByHand(sizes), 12);
  expect(value).toBeGreaterThan(0);
  expect(value).toBeLessThan(1);
  const loaded = loadPlayer(spec, JSON.parse(JSON.stringify(savePlayer(policy))));
  expect(simulate(spec, loaded, { runs: 20 }).turns).toEqual(simulate(spec, policy ?? 'random', { runs: 20 }).turns);
});

test('a bot plays the slice the same whatever it has seen before, and learn refuses it', () => {
  const spec = { ...slice.spec({ hp: 200, foe: 400 }), guess: ({ fight }) => 2 * fight.hp - fight.foe };
  const game = play(spec);
  const used = bot(spec, { games: 0, effort: 40, maxStates: 50, maxTurns: 3 });
  let { state } = game.start();
  for (let turn = 0; turn < 6; turn++) ({ state } = game.step(state, used(state), () => 0.5));
  expect(used.advise(state)).toEqual(loadPlayer(spec, savePlayer(used)).advise(state));
  expect(() => learn(spec)).toThrow(/cannot look inside the opaque field fight/);
});

test('a mate in 3 is found with chess.js', () => {
  // White's bishop and rook against the cornered king. Only 1. Ra6+ mates in time.
  const spec = chess.spec();
  const { value, policy } = solve(spec, { audit: 'light' });
  const [game, board] = [play(spec), new Chess(spec.start.fen)];
  for (let { state, ending } = game.start(); !ending; ) {
    const step = game.step(state, policy(state));
    board.move(step.label);
    ({ state, ending } = step);
  }
  expect([value, board.history()[0], board.isCheckmate()]).toEqual([1, 'Ra6+', true]);
});

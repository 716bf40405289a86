import { play, TurnwiseError } from '@turnwise/core';
import { bot, mcts } from '@turnwise/players';
import { expect, test } from 'vitest';
import { player as flatMonteCarlo } from '../../../examples/players/flat-monte-carlo';
import { type PlayerMaker, testPlayer } from '../src';

test('the built-in players and the one to copy conform', () => {
  const small = { runs: 4 };
  const short = { maxTurns: 20 };
  expect(testPlayer((spec, options) => bot(spec, { ...options, ...short, games: 20, effort: 50 }), small).played).toBe(
    4,
  );
  expect(testPlayer((spec, options) => mcts(spec, { ...options, ...short, simulations: 50 }), small).played).toBe(4);
  expect(
    testPlayer((spec, options) => flatMonteCarlo(spec, { ...options, ...short }), small).played,
  ).toBeGreaterThanOrEqual(3);
});

/** Right in the plain choices, each of which has three moves in its only place. */
const choosing =
  (pick: (count: number) => number): PlayerMaker =>
  (spec) => {
    const game = play(spec);
    if (game.round(spec.start)) throw new TurnwiseError('No rounds.');
    return (state) => game.moves(state)[game.moves(state).length === 3 ? 1 : pick(game.moves(state).length)];
  };

let made = 0;
test.each<[string, PlayerMaker, RegExp]>([
  ['an illegal move', () => () => 'fly', /returned "fly".*const game: Table/s],
  ['the first move always', (spec) => (state) => play(spec).moves(state)[0], /does not prefer a win to a defeat/],
  ['Math.random', choosing((count) => Math.floor(Math.random() * count)), /Math\.random/],
  [
    'no regard for the seed',
    (spec, options) => {
      const own = made++;
      return choosing((count) => own % count)(spec, options);
    },
    /from one seed played differently/,
  ],
  [
    'no game',
    () => {
      throw new TurnwiseError('No.');
    },
    /refuses every/,
  ],
])('it finds a player with %s', (_, player, fault) => expect(() => testPlayer(player, { runs: 3 })).toThrow(fault));

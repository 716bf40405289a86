import { array, bool, defineSpec, each, evaluate, int, play, record, simulate, versus } from 'turnwise';
import { describe, expect, test } from 'vitest';

/** Two chests that look alike. The second holds 9, and the first 1. A coin makes each game a new one. */
function chests(open) {
  return defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { coin: int(0, 1), chests: array(2, record({ isOpen: bool() })) },
    start: { coin: 0, chests: [{ isOpen: false }, { isOpen: false }] },
    actions: { open },
    afterAction(s, turn) {
      s.coin = turn.roll(0, 1);
    },
    ended: (s) => s.chests.some((chest) => chest.isOpen),
    score: (s) => (s.chests[1].isOpen ? 9 : 1),
  });
}

const apply = (_, chest) => {
  chest.isOpen = true;
};
const inList = (s) => s.chests;
const wrapped = (s) => s.chests.map((chest) => ({ chest }));
const second = (s) => ({ action: 'open', item: s.chests[1] });

describe('of two items with equal contents, the one that is named is played', () => {
  test.each([
    ['a part of the state', chests(each(inList, { apply })), second],
    [
      'an object made round such a part',
      chests(each(wrapped, { apply: (s, { chest }) => apply(s, chest) })),
      (s) => ({ action: 'open', item: { chest: s.chests[1] } }),
    ],
    ['in a round', chests(versus(inList, ['watch'], { apply })), (s) => ({ item: s.chests[1] })],
  ])('%s', (_, spec, strategy) => {
    expect(evaluate(spec, strategy).value).toBe(9);
    expect(simulate(spec, strategy, { runs: 300, opponent: 'random' }).mean).toBe(9);
  });

  test('in a mix', () => {
    const mix = (s) => [{ ...second(s), probability: 1 }];
    expect(simulate(chests(each(inList, { apply })), mix, { runs: 300 }).mean).toBe(9);
  });

  test('by the opponent in a round', () => {
    const spec = chests(versus(['watch'], inList, { apply: (s, _, chest) => apply(s, chest) }));
    expect(simulate(spec, 'random', { runs: 300, opponent: (s) => ({ item: s.chests[1] }) }).mean).toBe(9);
  });

  test('by hand, in whatever order the state lists its fields', () => {
    const game = play(chests(each(inList, { apply })));
    const state = { chests: [{ isOpen: false }, { isOpen: false }], coin: 0 };
    for (const from of [state, game.openings()[0].state]) expect(game.outcomes(from, second(from))[0].index).toBe(1);
  });
});

test('an item that is not legal is refused, though its twin is legal', () => {
  const spec = chests(each(inList, { when: (s, chest) => chest === s.chests[0], apply }));
  const [{ state }] = play(spec).openings();
  expect(() => evaluate(spec, second)).toThrow('does not name one legal move');
  expect(() => simulate(spec, second)).toThrow('does not name one legal move');
  expect(() => play(spec).outcomes(state, second(state))).toThrow('is not a legal move');
});

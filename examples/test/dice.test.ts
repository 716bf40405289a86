// The examples that use sums, hands, merged dice and steps, each against a solver that rolls one die at a time.
import { explain, play, solve } from 'turnwise';
import { describe, expect, test } from 'vitest';
import deckFight from '../deck-fight';
import duel from '../tabletop-duel';
import yahtzee from '../yahtzee';
import { memo, sum } from './support/naive';

/** The mean of what follows a die. */
const over = (sides, then) => sum(Array.from({ length: sides }, (_, face) => then(face + 1))) / sides;

describe('yahtzee', () => {
  test('Chance alone is five dice, each rolled until it is worth keeping', () => {
    const twoRolls = over(6, (face) => Math.max(face, 3.5));
    expect(solve(yahtzee.spec({ boxes: 1 })).value).toBeCloseTo(5 * over(6, (face) => Math.max(face, twoRolls)), 9);
  });

  test('the last three boxes agree with a solver that rolls one die at a time', () => {
    const boxes = [
      (dice) => (['12345', '23456'].includes(dice.join('')) ? 40 : 0),
      (dice) => (dice[0] === dice[4] ? 50 : 0),
      sum,
    ];
    const worth = memo((empty, dice, rerolls) => {
      if (empty.length === 0) return 0;
      if (dice.length < 5) return over(6, (face) => worth(empty, [...dice, face].sort(), rerolls));
      const fills = empty.map(
        (box) =>
          boxes[box](dice) +
          worth(
            empty.filter((other) => other !== box),
            [],
            2,
          ),
      );
      const keeps = Array.from({ length: rerolls > 0 ? 32 : 0 }, (_, bits) =>
        worth(
          empty,
          dice.filter((_, at) => (bits >> at) & 1),
          rerolls - 1,
        ),
      );
      return Math.max(...fills, ...keeps);
    });
    expect(solve(yahtzee.spec({ boxes: 3 })).value).toBeCloseTo(worth([0, 1, 2], [], 2), 9);
  });

  test.each([
    ['2 2 2 5 5', [0, 6, 0, 0, 10, 0, 16, 0, 25, 0, 0, 0, 16]],
    ['1 3 4 5 6', [1, 0, 3, 4, 5, 6, 0, 0, 0, 30, 0, 0, 19]],
    ['4 4 4 4 4', [0, 0, 0, 20, 0, 0, 20, 20, 0, 0, 0, 50, 20]],
  ])('%s scores by the rules', (dice, points) => {
    const spec = yahtzee.spec({ boxes: 13 });
    const game = play(spec);
    const { state } = game.openings().find((opening) => spec.render(opening.state).startsWith(dice));
    expect(points.map((_, index) => game.outcomes(state, { action: 'fill', index })[0].gain)).toEqual(points);
  });
});

describe('deck-fight', () => {
  /** Piles are sorted strings of cards, drawn one at a time. A golem takes no more than `rounds` rounds. */
  function naive({ golemHp, handSize, deck }) {
    const without = (cards, at) => cards.slice(0, at) + cards.slice(at + 1);
    const sorted = (cards) => [...cards].sort().join('');
    const deal = memo((rounds, golem, acid, pile, hand, discards) => {
      if (rounds === 0) return 1000;
      if (hand.length < handSize && pile)
        return over(pile.length, (nth) =>
          deal(rounds, golem, acid, without(pile, nth - 1), sorted(hand + pile[nth - 1]), discards),
        );
      if (hand.length < handSize && discards) return deal(rounds, golem, acid, discards, hand, '');
      return over(6, (face) =>
        choose(rounds, golem, acid, pile, hand, sorted(discards + hand), [5, 5, 5, 9, 9, 14][face - 1], 3),
      );
    });
    const choose = memo((rounds, golem, acid, pile, hand, discards, blow, energy) => {
      if (golem <= 0) return 0;
      const plays = [...hand].flatMap((card, at) => {
        const left = energy - (card === 's' ? 2 : 1);
        const [hp, burn] = [golem - ({ c: 4, s: 10 }[card] ?? 0), Math.min(6, acid + (card === 'v' ? 3 : 0))];
        return left < 0
          ? []
          : choose(rounds, hp, burn, pile, without(hand, at), discards, blow - (card === 'b' ? 4 : 0), left);
      });
      return Math.min(
        ...plays,
        golem <= acid
          ? 0
          : Math.max(0, blow) + deal(rounds - 1, golem - acid, Math.max(0, acid - 1), pile, '', discards),
      );
    });
    return -deal(10, golemHp, 0, sorted([...'cbsv'].map((card, kind) => card.repeat(deck[kind])).join('')), '', '');
  }

  test.each([
    { golemHp: 17, handSize: 2, deck: [2, 1, 1, 1] },
    { golemHp: 24, handSize: 5, deck: [1, 1, 1, 1] },
  ])('%j agrees with a solver that draws one card at a time', (params) => {
    expect(solve(deckFight.spec(params)).value).toBeCloseTo(naive(params), 9);
  });

  test('the total cost counts rounds, and the scores average to the value', () => {
    // Two chisels a round take three rounds, so the golem strikes twice.
    const { cost, score } = explain(deckFight.spec({ golemHp: 20, handSize: 2, deck: [3, 0, 0, 0] }));
    expect(cost.totals).toEqual([{ total: 2, probability: expect.closeTo(1, 9) }]);
    expect(score.totals.map(({ total, probability }) => [total, Math.round(probability * 36)])).toEqual([
      [-28, 1],
      [-23, 4],
      [-19, 6],
      [-18, 4],
      [-14, 12],
      [-10, 9],
    ]);

    const merged = explain(deckFight.spec({ golemHp: 18 }));
    expect(sum(merged.score.totals.map(({ total, probability }) => total * probability))).toBeCloseTo(merged.value, 6);
  });
});

test('tabletop-duel agrees with a solver that rolls one die at a time', () => {
  const params = { monkHp: 11, warlockHp: 13, ki: 1, spells: 1 };
  const dice = (count, sides, then, total = 0) =>
    count === 0 ? then(total) : over(sides, (face) => dice(count - 1, sides, then, total + face));
  const attack = (face, armour, sides, extra, then) =>
    face + 5 < armour ? then(0) : dice(face === 20 ? 2 : 1, sides, (total) => then(total + extra));
  // Both sides can miss for ever, so the rounds are counted down. Few fights outlast them.
  const blows = memo((rounds, monk, warlock, ki, spells, left, weaving) => {
    if (warlock <= 0) return 1;
    if (!left) return warlockTurn(rounds, monk, warlock, ki, spells, weaving);
    const then = memo((damage) => blows(rounds, monk, warlock - damage, ki, spells, left.slice(1), weaving));
    return over(20, (face) => (left[0] === 's' ? attack(face, 13, 8, 3, then) : attack(face, 13, 6, 1, then)));
  });
  const monkTurn = memo((rounds, monk, warlock, ki, spells) => {
    if (monk <= 0 || rounds === 0) return 0;
    const plain = blows(rounds, monk, warlock, ki, spells, 's', false);
    return ki === 0
      ? plain
      : Math.max(
          plain,
          blows(rounds, monk, warlock, ki - 1, spells, 'spp', false),
          blows(rounds, monk, warlock, ki - 1, spells, 's', true),
        );
  });
  const tabled = (compute) => {
    const known = [];
    return (amount) => {
      known[amount] ??= compute(amount);
      return known[amount];
    };
  };
  function warlockTurn(rounds, monk, warlock, ki, spells, weaving) {
    const hurt = (left, heals) =>
      tabled((damage) => monkTurn(rounds - 1, monk - damage, Math.min(13, warlock + heals * damage), ki, left));
    const [blasted, burnt] = [hurt(spells, 0), hurt(spells - 1, 0)];
    const shot = tabled((face) => attack(face, 15, 10, 3, blasted));
    const blast = over(20, (face) => (weaving ? over(20, (other) => shot(Math.min(face, other))) : shot(face)));
    if (spells === 0) return blast;
    const saved = tabled((total) =>
      over(20, (save) => burnt(weaving || save + 3 >= 13 ? Math.floor(total / 2) : total)),
    );
    return Math.min(blast, dice(5, 6, saved), dice(3, 4, hurt(spells - 1, 1)));
  }
  const [first, second] = [monkTurn(12, 11, 13, 1, 1), warlockTurn(12, 11, 13, 1, 1, false)];
  const value = over(20, (mine) => over(20, (theirs) => (mine + 3 >= theirs + 1 ? first : second)));
  expect(solve(duel.spec(params)).value).toBeCloseTo(value, 4);
});

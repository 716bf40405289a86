import { defineGame, each, solve } from '@turnwise/core';
import {
  analyse,
  check,
  compare,
  evaluate,
  explain,
  graph,
  parseAxis,
  sweep,
  tune,
  typicalLine,
} from '@turnwise/workbench';
import { BlindGame, choicesByKnowledge, showSecretWorth } from '@turnwise/workbench/internal';
import { expect, test } from 'vitest';
import { bluff, cups } from '../../core/test/hidden/games';
import { lossUnder, pureStrategies, smallHiddenGame } from '../../core/test/support/hidden-games';
import { forSeeds, seedCount } from '../../core/test/support/seeds';

test('evaluate gives what the best pure reply wins against a strategy, and a policy earns its bound', () => {
  forSeeds(seedCount(12), (seed) => {
    const { table, spec } = smallHiddenGame(seed);
    const options = { opponent: 'best', audit: false, tolerance: 0.01 } as const;
    const worst = Math.max(
      ...pureStrategies(table)[1].map((reply) => lossUnder(table, (side, known) => (side === 0 ? 1 : reply(known)))),
    );
    const { value, endings } = evaluate(
      spec,
      (view) => ({ action: table.rounds[view.layer] ? 'both' : 'go', index: 1 }),
      options,
    );
    if (worst === Infinity) expect(value).toBeNull();
    else expect(value).toBeCloseTo(table.objective === 'minCost' ? worst : -worst, 9);
    expect(endings.won + endings.lost).toBeCloseTo(1, 9);
    const best = solve(spec, { audit: false, tolerance: 0.01 });
    if (best.policy) expect(evaluate(spec, best.policy, options).value).toBeCloseTo(best.value ?? best.bestValue, 9);
  });
});

test('one who never bluffs is read, and one who always does is called', () => {
  const honest = (view, _, side) => (side === 1 ? undefined : view.card === 'high' ? 'say yes' : 'say no');
  expect(evaluate(bluff, honest)).toMatchObject({
    status: 'complete',
    value: 0,
    opponent: 'best',
    turns: { mean: 1.5 },
  });
  expect(evaluate(bluff, () => 'say yes')).toMatchObject({ value: 0, opponent: 'strategy' });
  const even = ['say yes', 'say no'].map((label) => ({ label, probability: 0.5 }));
  expect(evaluate(bluff, (view) => (view.card === 'high' ? 'say yes' : even), { opponent: 'best' }).value).toBe(0.25);
  expect(evaluate(cups(), () => 'lift 0')).toMatchObject({ value: 0.25, optimum: 0.75 });
});

test('an analysis of whole states refuses by name, unless it is asked for the game face up', () => {
  for (const [name, analysis] of Object.entries({ analyse, compare, explain, graph })) {
    expect(() => analysis(cups())).toThrow(`${name} has no meaning in a game with a view`);
    expect(() => analysis(cups(2, 1), { faceUp: true })).not.toThrow();
  }
  expect(() => explain(cups(), { simulate: true })).toThrow('explain has no meaning');
  expect(() => typicalLine(cups(), solve(cups()).policy)).toThrow('typicalLine has no meaning');
});

test('check finds moves that give a secret away, and lets a side use what it remembers', () => {
  expect(check(bluff)).toMatchObject({ status: 'passed', coverage: { view: true } });
  const spec = cups();
  const lift = each(4, { when: (s, cup) => s.tries > 1 || cup === s.coin, apply: (s) => void s.tries-- });
  expect(check({ ...spec, actions: { lift } }).problems[0].message).toContain('tell the player');
  const glimpse = (s) => void Object.assign(s, { coin: s.tries === 3 ? s.coin : -1 });
  expect(check({ ...spec, actions: { lift }, view: glimpse }).status).toBe('passed');
  expect(check({ ...spec, view: (s) => void Object.assign(s, { coin: -2 }) }).problems[0].message).toContain(
    'After view',
  );
});

test('sweep and tune take a bracket within the tolerance as an answer', () => {
  const game = defineGame({
    name: 'bluff',
    params: { prize: 1 },
    spec: ({ prize }) => ({ ...bluff, score: (s) => prize * bluff.score(s) }),
  });
  const [row] = sweep(game, [parseAxis('prize=3..3')], { tolerance: 0.01 });
  expect([row.status, row.bestValue < 1, row.provenBound > 1]).toEqual(['bracketed', true, true]);
  expect(tune(game, parseAxis('prize=1..9'), 2, { tolerance: 0.01 })).toMatchObject({
    status: 'met',
    found: [{ point: { prize: 6 } }],
  });
  expect(sweep(game, [parseAxis('prize=3..3')], { faceUp: true })[0].value).toBe(0);
});

test('best play is told by what a side knows', () => {
  const result = solve(bluff, { tolerance: 1e-7 });
  const { choices, isWhole } = choicesByKnowledge(bluff, result.policy, 10);
  expect([isWhole, ...choices.map(({ side, plays }) => `${side}: ${plays}`)]).toEqual([
    true,
    'player: always say yes',
    'player: say yes (33.33%), say no (66.67%)',
    'opponent: say yes (66.67%), say no (33.33%)',
  ]);
  expect(choices[1].knows).toContain('low');
  expect(showSecretWorth(cups(), solve(cups()), {})).toMatch(/Face up.* 100.*costs the player 25/);
});

test('a last move that leaves a range shows no secret', () => {
  const actions = { smash: { apply: (s) => void Object.assign(s, { tries: -5 }) } };
  const spec = { ...cups(), actions, lost: (s) => s.tries <= 0 };
  const fussy = (s) => void Object.assign(s, { coin: -1, found: [0, 0, 0, 0][s.tries].valueOf() });
  const shown = [spec.view, fussy].map((view) => {
    const game = new BlindGame({ ...spec, view });
    const start = game.open({ state: { coin: 2, tries: 3, found: 0 }, ending: undefined, probability: 1, gain: 0 });
    const [{ position }] = game.playOn(
      start,
      game.choices(start)[0][0],
      () => undefined,
      () => 0,
    );
    return game.viewFor(position, 0);
  });
  expect(shown).toEqual([-5, 3].map((tries) => ({ coin: -1, tries, found: 0 })));
});

test('evaluate and check refuse a secret that is fixed in start', () => {
  const fixed = { ...cups(), start: { coin: 2, tries: 3, found: 0 } };
  expect(() => evaluate(fixed, 'random')).toThrow('view hides coin');
  expect(check(fixed).problems[0].message).toContain('view hides coin');
});

test('a view need not cope with the state before the deal', () => {
  const spec = { ...cups(), view: (s) => void Object.assign(s, { coin: [-1, -1, -1, -1][s.coin] }) };
  expect(choicesByKnowledge(spec, solve(spec).policy, 1).choices).toMatchObject([{ knows: 'start' }]);
});

import { expect, test } from 'vitest';
import { Component, ConcurrentComponent, ConcurrentSolver, MatrixGame, TurnBasedSolver } from '../src';
import { COST, fill, SCORE, unlimited, WIN_CHANCE } from './plain';

function solved(payoffs, nodes, opponents = [], resources = unlimited) {
  const component = fill(new Component(resources, payoffs), nodes, opponents);
  new TurnBasedSolver(resources, component).solve();
  const { value, choice } = component.nodes;
  return { values: [...value.subarray(0, nodes.length)], choices: [...choice.subarray(0, nodes.length)] };
}

const near = (numbers: number[]) => numbers.map((number) => expect.closeTo(number, 9));

/** A fair walk between two exits, at 1 a step. */
const walk = (size: number) =>
  Array.from({ length: size }, (_, node) => {
    const to = [node - 1, node + 1].filter((next) => next >= 0 && next < size).map((next) => [next, 0.5]);
    return [{ loss: 1, to, out: to.length < 2 ? [[0, 0.5]] : [] }];
  });

test('a fair walk from k between 0 and n lasts k (n - k) steps', () => {
  expect(solved(COST, walk(19)).values).toEqual(near(Array.from({ length: 19 }, (_, at) => (at + 1) * (19 - at))));
});

test.each([
  [5, 5, 0],
  [7, 6, 1],
])('paying %d for a six is weighed against rolling for one', (price, value, choice) => {
  const roll = { loss: 1, to: [[0, 5 / 6]], out: [[0, 1 / 6]] };
  expect(solved(COST, [[{ loss: price, out: [[0]] }, roll]])).toEqual({ values: near([value]), choices: [choice] });
});

test('an opponent sends play back for as long as that costs the player more', () => {
  const player = [
    { loss: 1, to: [[1]] },
    { loss: 10, out: [[0]] },
  ];
  const other = [{ out: [[2]] }, { loss: 1, to: [[0]] }];
  expect(solved(COST, [player, other]).values).toEqual([3, 2]);
  expect(solved(COST, [player, other], [1])).toEqual({ values: [10, 11], choices: [1, 3] });
});

test('a free cycle is worth 0 only where endless play is a draw', () => {
  const nodes = [[{ out: [[4]] }, { to: [[0]] }]];
  expect(solved(SCORE, nodes).values).toEqual([4]);
  expect(solved({ ...SCORE, endlessIsDraw: true }, nodes).values).toEqual([0]);
});

test('a cycle that gains is a failure that gives the labels of its moves', () => {
  const nodes = [[{ out: [[0]] }, { loss: -2, to: [[1]] }], [{ loss: 1, to: [[0]] }]];
  const reason = { kind: 'gainingCycle', labels: [101, 102], hasOpponent: false };
  expect(() => solved(SCORE, nodes)).toThrow(expect.objectContaining({ reason }));
});

test('an error from tick stops the solver', () => {
  let left = 100;
  const tick = () => {
    if (--left < 0) throw new Error('out of time');
  };
  expect(() => solved(COST, walk(19), [], { ...unlimited, tick })).toThrow('out of time');
});

test('a matrix game without a saddle point has the value and mixes of the closed form', () => {
  const matrix = new MatrixGame(unlimited);
  matrix.resize(2, 2).set([3, -1, -2, 1]);
  expect(matrix.solve()).toBeCloseTo(1 / 7, 12);
  expect([...matrix.shares.subarray(0, 4)]).toEqual(near([3 / 7, 4 / 7, 2 / 7, 5 / 7]));
});

test('a matrix game that may repeat has the value that solves its own equation', () => {
  // The chances of winning are [[1, v / 2], [0, 1]], so v = 1 / (2 - v / 2).
  const again = { to: [[0, 0.5]], out: [[0, 0.5]] };
  const pairs = [{ out: [[-1]] }, again, { out: [[0]] }, { out: [[-1]] }];
  const component = fill(new ConcurrentComponent(unlimited, WIN_CHANCE), [pairs]);
  component.layOutMatrices(() => 2);
  const solver = new ConcurrentSolver(unlimited, component);
  solver.start();
  solver.tighten();
  solver.closeGaps();
  const chance = 2 - Math.SQRT2;
  expect(component.known.lower[0]).toBe(component.known.upper[0]);
  expect(component.known.upper[0]).toBeCloseTo(-chance, 10);
  expect([...component.shares.subarray(0, 4)]).toEqual(near([chance, 1 - chance, 1 - chance, chance]));
});

import { type Engine, Heap, PriorityQueue } from '@turnwise/core/engine';
import fc from 'fast-check';
import { defineSpec, dijkstra, dp, each, int, solve } from 'turnwise';
import { expect, test } from 'vitest';

const roads = (edges, rest = {}) =>
  defineSpec({
    state: { at: int(0, 9) },
    start: { at: 0 },
    actions: {
      go: each(edges, {
        when: (s, [from]) => s.at === from,
        cost: (_, [, , cost]) => cost,
        apply: (s, [, to]) => (s.at = to),
      }),
    },
    won: (s) => s.at === 9,
    ...rest,
  });
const detour = roads([
  [0, 9, 10],
  [0, 1, 1],
  [1, 9, 1],
]);
const engine = (search: Engine['search']) => ({ name: 'mine', refuses: () => undefined, search });

test('an engine that stops at its first win has proven nothing', () => {
  const result = solve(detour, { engine: engine((space) => space.tree().expand(0)) });
  expect(result).toMatchObject({ status: 'stopped', reason: 'incomplete', bestCost: 10, provenBound: 1 });
});

test('an engine that forgets an open node, or does nothing, has proven nothing', () => {
  const forgetful = engine((space) => {
    const tree = space.tree('keep');
    tree.forget(tree.expand(tree.root));
  });
  expect(solve(detour, { engine: forgetful }).reason).toBe('incomplete');
  expect(solve(detour, { engine: engine(() => {}) }).reason).toBe('incomplete');
  expect(solve(detour, { engine: engine((space) => space.graph().expand(space.graph().root)) }).reason).toBe(
    'incomplete',
  );
});

test("depth-first search of a 'first' tree cannot pass off a long way as the shortest", () => {
  const next = [[1, 2], [5], [3], [4], [5], [9]];
  const spec = { ...detour, actions: { go: each((s) => next[s.at], { apply: (s, to) => (s.at = to) }) } };
  const depthFirst = engine((space) => {
    const tree = space.tree('first');
    for (const stack = [tree.root]; stack.length > 0; ) {
      for (let child = tree.expand(stack.pop()); child < tree.size; child++) stack.push(child);
    }
  });
  expect(solve(spec, { engine: depthFirst })).toMatchObject({ reason: 'incomplete', bestCost: 5, provenBound: 3 });
});

test('a state reached more cheaply is reopened under an inconsistent bound', () => {
  const spec = roads(
    [
      [0, 2, 4],
      [0, 1, 1],
      [1, 2, 1],
      [2, 9, 6],
      [0, 9, 30],
    ],
    { bound: (s) => (s.at === 1 ? 7 : 0) },
  );
  expect(solve(spec)).toMatchObject({ value: 8, confirmed: ['bound'] });
  expect(solve(spec, { hints: false })).toMatchObject({ value: 8, assumes: [] });
});

test('fractions replay in either order of summing', () => {
  for (const each of [dijkstra, dp]) {
    expect(
      solve(
        roads([
          [0, 1, 0.1],
          [1, 2, 0.7],
          [2, 9, 0.2],
        ]),
        { engine: each },
      ).plan,
    ).toHaveLength(3);
  }
});

test('the observer hears each expansion, pruning and win', () => {
  const events = [];
  const spec = roads([
    [0, 1, 1],
    [1, 0, 1],
    [1, 2, 1],
    [2, 9, 1],
    [2, 3, 5],
  ]);
  solve(spec, {
    observer: (event) =>
      events.push([event.type, event.reason, event.state?.at ?? event.cost].join(' ').replace(/ +/g, ' ').trim()),
  });
  expect(events).toEqual([
    'restart',
    'store 0',
    'expand 0',
    'store 1',
    'expand 1',
    'prune duplicate 0',
    'store 2',
    'expand 2',
    'win 3',
    'prune bound 3',
  ]);
});

test.each([PriorityQueue, Heap])('a queue gives the lowest priority first', (Queue) => {
  const priority = fc.oneof(fc.nat(20), fc.nat(40_000), fc.double({ noNaN: true }));
  const tie = fc.oneof(fc.nat(20), fc.double());
  const property = fc.property(fc.array(fc.option(fc.tuple(priority, tie)), { maxLength: 200 }), (steps) => {
    const run = engine((space) => {
      const queue = new Queue(space.memory);
      const held = new Map();
      for (const [node, step] of steps.entries()) {
        const least = Math.min(...held.values());
        expect(queue.least === least && queue.size === held.size).toBe(true);
        if (step !== null) {
          queue.push(node, ...step);
          held.set(node, step[0]);
        } else if (held.size > 0) {
          const popped = queue.pop();
          expect(held.get(popped) === least && held.delete(popped)).toBe(true);
        }
      }
    });
    solve(detour, { engine: run });
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a priority queue breaks ties, and keeps nothing once cleared', () => {
  const popped = [];
  const run = engine((space) => {
    const queue = new PriorityQueue(space.memory);
    for (const priority of [3, 5, 900, 0.5]) queue.push(99, priority);
    queue.pop();
    queue.clear();
    queue.push(4, 6, -1);
    queue.push(0, 5, 0);
    queue.push(3, 5, 1000);
    queue.push(1, 5, 2.5);
    queue.push(2, 5, 14);
    queue.push(5, 1000);
    while (queue.size > 0) popped.push(queue.pop());
  });
  solve(detour, { engine: run });
  expect(popped).toEqual([0, 1, 2, 3, 4, 5]);
});

import { beam, bfs, dijkstra, dp, engines, laoStar, solve } from 'turnwise';
import { type Engine, PriorityQueue, whyNoPathSearch } from 'turnwise/engine';
import { specOfTable, testEngine } from 'turnwise/testing';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { tampering } from '../../core/test/support/tampering';

test.each(engines.map((engine) => [engine.name, engine] as const))('%s conforms', (_, engine) => {
  const { proven, gaveUp, refused } = testEngine(engine);
  expect(proven).toBeGreaterThan(50);
  expect(gaveUp).toBe(0);
  expect(refused > 0).toBe(engine !== dp && engine !== laoStar);
});

const pathEngine = (name: string, search: Engine['search']): Engine => ({ name, refuses: whyNoPathSearch, search });

const testsGoalEarly = pathEngine('early', (space) => {
  const tree = space.tree();
  const queue = new PriorityQueue(space.memory);
  queue.push(tree.root, 0);
  while (queue.size > 0 && tree.bestCost === Infinity) {
    for (let child = tree.expand(queue.pop()); child < tree.size; child++) queue.push(child, tree.estimate(child));
  }
});

/** Takes an estimate below the current one for a state that is already closed. */
const neverReopens = pathEngine('closed', (space) => {
  const tree = space.tree();
  const queue = new PriorityQueue(space.memory);
  queue.push(tree.root, tree.estimate(tree.root));
  while (queue.least < tree.bestCost) {
    const level = queue.least;
    for (let child = tree.expand(queue.pop()); child < tree.size; child++) {
      if (tree.estimate(child) >= level) queue.push(child, tree.estimate(child));
    }
  }
});

const stopsAtFirstWin = pathEngine('dive', (space) => {
  const tree = space.tree();
  const stack = [tree.root];
  while (stack.length > 0 && tree.bestCost === Infinity) {
    for (let child = tree.expand(stack.pop()); child < tree.size; child++) stack.push(child);
  }
});

const countsMoves = pathEngine('layers', (space) => {
  const tree = space.tree('first');
  let layer = tree.root;
  while (layer < tree.size && tree.bestCost === Infinity) layer = tree.expandAll(layer, tree.size);
});

function messageOf(run: () => unknown): string {
  try {
    run();
  } catch (error) {
    return (error as Error).message;
  }
  throw new Error('The kit passed a broken engine.');
}

describe('the kit fails an engine that', () => {
  test.each([
    ['tests the goal too early', testsGoalEarly, /dear win.*a plan for 9 and no proof/],
    ['never reopens', neverReopens, /reopen.*no proof/],
    ['stops at its first win', stopsAtFirstWin, /no proof/],
    ['does nothing', pathEngine('idle', () => {}), /no plan and no proof/],
    ['refuses everything', { ...bfs, refuses: () => 'no' }, /refuses every game/],
    ['counts moves where costs differ', countsMoves, /refuse it/],
    [
      'accepts dice and searches a tree',
      { ...dijkstra, refuses: () => undefined },
      /accepted the game, and then threw/,
    ],
    [
      'settles wrong values',
      tampering((graph, _, value, move) => [value === graph.worst ? value : Math.round(value), move]),
      /Engine tampering settled node \d+ at the loss/,
    ],
    [
      'has right values and a policy that stalls',
      {
        ...tampering((graph, node, value, move) => [value, move < 0 ? move : graph.firstMove(node)]),
        refuses: (facts) => (facts.chance ? undefined : 'no dice'),
      },
      /Engine tampering settled node \d+ with a move that does not earn/,
    ],
    [
      'swallows a limit',
      pathEngine('deaf', (space) => {
        try {
          dijkstra.search(space);
        } catch {}
      }),
      /must let through/,
    ],
    [
      'turns a limit into an error',
      pathEngine('touchy', (space) => {
        try {
          dijkstra.search(space);
        } catch (stop) {
          throw stop.reason === 'time' ? new Error('Too slow.') : stop;
        }
      }),
      /Engine touchy fails: on an endless game with \{ timeLimit: 10 \} it threw Error: Too slow\.$/,
    ],
  ])('%s', (_, engine, expected) => {
    expect(messageOf(() => testEngine(engine as Engine, { runs: 20 }))).toMatch(expected);
  });

  test('is wrong only on a random game, and prints a small one that replays', () => {
    const shy = pathEngine('shy', (space) => {
      const tree = space.tree();
      for (let node = 0; node < tree.size; node++) if (tree.cost(node) !== 20_000) tree.expand(node);
    });
    const message = messageOf(() => testEngine(shy));
    expect(message).toMatch(/random game \d+ of seed 1/);
    const game = new Function(`return ${/const game: Table = (.*\n\});/s.exec(message)[1]}`)();
    expect(game.places.length).toBeLessThanOrEqual(3);
    expect(() => testEngine(shy, { only: game })).toThrow(/the given game/);
    expect(solve(specOfTable(game), { engine: shy }).reason).toBe('incomplete');
    expect(testEngine(beam, { only: game }).proven).toBe(1);
  });
});

test('an engine may declare that it gives up, but must still find wins and respect limits', () => {
  expect(testEngine(stopsAtFirstWin, { mayGiveUp: true, runs: 50 }).gaveUp).toBeGreaterThan(0);
  const idle = pathEngine('idle', () => {});
  expect(() => testEngine(idle, { mayGiveUp: true, runs: 0 })).toThrow(/found no win/);
});

test('an engine that recurses passes on a machine of any speed', () => {
  const recursive = pathEngine('recursive', (space) => {
    const tree = space.tree();
    const visit = (node) => {
      for (let child = tree.expand(node), end = tree.size; child < end; child++) visit(child);
    };
    visit(tree.root);
  });
  // A clock that runs slowly is what a fast machine sees.
  const now = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() / 50);
  onTestFinished(() => clock.mockRestore());
  expect(testEngine(recursive, { runs: 5 }).gaveUp).toBe(0);
});

test('mistakes in the call are named', () => {
  expect(() => testEngine(undefined as never)).toThrow(/an engine/);
  expect(() => testEngine(bfs, { seeds: 3 } as never)).toThrow(/Unknown option "seeds"/);
  expect(() => testEngine(bfs, { runs: -1 })).toThrow(/runs/);
});

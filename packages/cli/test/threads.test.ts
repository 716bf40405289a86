import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { CLI, expectRefusal, folder, ROOT, turnwise } from './command';

const { AuditError, RuleError, TurnwiseError, beam, solve } = await import(join(CLI, '../index.js'));
const { exploreAsync, simulateAsync, solveAsync } = await import(join(CLI, '../node.js'));

/**
 * A search with wide layers. `inWorker` runs in every move that a worker thread makes. The leader dawdles in its wider
 * layers until a worker has made one, so that the test does not depend on how fast threads start.
 */
const hops = ({ top = '', inWorker = '', inAll = '' } = {}) => `
import { existsSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { defineSpec, each, int } from 'turnwise';
const isWorker = !isMainThread;
const mark = process.env.MARK;
let isMarked = !mark;
let moves = 0;
${top}
export default defineSpec({
  state: { at: int(0, 59_999) },
  start: { at: 0 },
  actions: {
    hop: each(4, {
      apply(s, way) {
        s.at = (Math.imul(s.at * 4 + way + 1, 0x2c1b3c6d) >>> 9) % 60_000;
        if (!isMarked && isWorker) writeFileSync(mark, '');
        if (!isMarked && !isWorker && ++moves > 8000) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
        isMarked ||= existsSync(mark);
        if (isWorker) { ${inWorker} }
        ${inAll}
      },
    }),
  },
  won: (s) => s.at === 777,
});`;

function run(source, ...args) {
  const cwd = folder({ 'hops.ts': source });
  const env = args.includes('1') ? {} : { MARK: join(cwd, 'mark') };
  const result = turnwise(['solve', 'hops.ts', '--json', ...args], { cwd, env });
  const stdout = result.stdout.replace(/"ms": [\d.e-]+/, '');
  return Object.defineProperty({ ...result, stdout }, 'usedWorker', { value: existsSync(join(cwd, 'mark')) });
}

test.each([
  ['bfs', '3'],
  ['beam', '2'],
])('%s on %s threads prints what one thread prints', (engine, threads) => {
  const source = hops({ top: "console.error('loaded');" });
  const alone = run(source, '--engine', engine, '--threads', '1');
  const shared = run(source, '--engine', engine, '--threads', threads);
  expect(alone).toMatchObject({ code: 0, stderr: 'loaded\n' });
  expect(shared).toEqual(alone);
  expect([alone.usedWorker, shared.usedWorker]).toEqual([false, true]);
});

test.skipIf(availableParallelism() < 2)('a long search starts threads by itself', () => {
  expect(run(hops()).usedWorker).toBe(true);
});

test("a rule's error is the same with threads", () => {
  const source = hops({ inAll: "if (s.at === 777) throw new Error('Trapdoor.');" });
  const shared = run(source, '--threads', '2');
  expectRefusal(shared, 1, /Trapdoor.*Moves: hop.*At: hops.ts:\d+/s);
  expect(shared).toEqual(run(source, '--threads', '1'));
});

test.each([
  ['ends its thread', { inWorker: 'process.exit(0);' }, /A worker thread was ended by the game/],
  ['has other moves there', { inWorker: 's.at = (s.at + 1) % 60_000;' }, /other moves/],
  ['draws lots as it loads', { top: "Math.random(); if (isWorker) writeFileSync(mark, '');" }, /Math.random/],
])('a game that %s is an error when threads are asked for', (_, parts, message) => {
  const slowly =
    'if (!isWorker && ++moves % 100 === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3);';
  expectRefusal(run(hops({ ...parts, inAll: slowly }), '--threads', '2'), 1, message);
});

test('a game that cannot be loaded on a thread is solved without any, unless they are asked for', () => {
  const source = hops({ top: "if (isWorker) writeFileSync(mark, ''); process.chdir('.');" });
  expect(run(source)).toEqual(run(source, '--threads', '1'));
});

test('--threads must be a count', () => {
  expectRefusal(turnwise(['solve', 'warcraft', '--threads', '0']), 2, /from 1 to 256/);
});

const file = (source) => join(folder({ 'game.mjs': source }), 'game.mjs');
const counter = (apply, rest = '') => `
import { defineSpec, each, int } from 'turnwise';
export default defineSpec({
  state: { at: int(0, 2 ** 30) },
  start: { at: 0 },
  actions: { add: each([{ by: 1, onUse() {} }, { by: 2 }], { apply(s, item) { ${apply} } }) },
  won: (s) => s.at === 3,
  ${rest}
});`;

test('solveAsync gives what solve gives, and reports progress', async () => {
  const { default: warcraft } = await import(join(CLI, '../warcraft.js'));
  const reports = [];
  const params = { bossLife: 60 };
  const result = await solveAsync('warcraft', { params, engine: beam, onProgress: (now) => reports.push(now) });
  const expected = solve(warcraft.spec(params), { engine: beam });
  expect([result.status, result.value, result.plan]).toEqual(['solved', expected.value, expected.plan]);
  expect(reports.at(-1).plan).toEqual(expected.plan);
});

test('a policy answers from its thread, and explore counts', async () => {
  const pig = pathToFileURL(join(ROOT, 'examples/pig.ts'));
  const { value, policy } = await solveAsync(pig, { params: { goal: 10 } });
  expect(value).toBeCloseTo(0.70942, 5);
  const { default: game } = await import(pig.href);
  await expect(policy({})).rejects.toThrow(TurnwiseError);
  expect(await policy(game.spec({ goal: 10 }).start)).toMatchObject({
    action: 'roll',
    value: expect.closeTo(value, 9),
  });
  expect((await exploreAsync(file(counter('s.at += item.by;')), { maxDepth: 1 })).byDepth).toEqual([1, 2]);
});

test('an item with a function stays behind, and its position names it', async () => {
  const { plan } = await solveAsync(file(counter('s.at += item.by;')));
  expect(plan.map(({ index, item }) => [index, item])).toEqual([
    [0, undefined],
    [1, { by: 2 }],
  ]);
});

test('a timer aborts a search', async () => {
  const stop = new AbortController();
  const onProgress = () => setTimeout(() => stop.abort(), 1);
  const result = await solveAsync(file(counter('s.at += 4 * item.by;')), { signal: stop.signal, onProgress });
  expect(result).toMatchObject({ status: 'stopped', reason: 'aborted' });
});

test('errors keep their class and their place, and a death is one too', async () => {
  const failure = (source, options?) => solveAsync(file(source), options).catch((error) => error);
  const thrown = await failure(counter("throw new RangeError('No.');"));
  expect(thrown).toBeInstanceOf(RuleError);
  expect(thrown).toMatchObject({ site: { state: { at: 0 } }, cause: expect.any(RangeError) });
  expect(await failure(counter('Math.random(); s.at += item.by;'))).toBeInstanceOf(AuditError);
  expect((await failure(counter('process.exit(0);'))).message).toMatch(/thread was ended/);
  expect((await failure('', { thread: 2 })).message).toMatch(/Did you mean threads/);
  await expect(solveAsync({ state: {} })).rejects.toThrow(/path or the URL/);
});

test.each([
  [['--strategy', 'learn', '--games', '200', '--opponent', 'hold.ts', '--runs', '3000']],
  [['--games', '50', '--opponent', 'hold.ts', '--runs', '1000']],
  [['--strategy', 'mcts', '--simulations', '20', '--runs', '128']],
])('simulate %s measures the same on two threads', (args) => {
  // Until a worker has played, the leader dawdles.
  const game = `
    import { existsSync, writeFileSync } from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    import pig from ${JSON.stringify(join(ROOT, 'examples/pig.ts'))};
    let [isMarked, turns] = [!process.env.MARK, 0];
    const mark = () => {
      if (isMarked) return;
      if (!isMainThread) writeFileSync('mark', '');
      else if (++turns % 50 === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      isMarked = existsSync('mark');
    };
    export default { ...pig.spec({ goal: 10 }), afterAction: mark };`;
  const cwd = folder({ 'game.ts': game, 'hold.ts': "export default (s) => (s.pot < 6 ? 'roll' : 'hold');" });
  const measure = (threads, env = {}) => {
    const { stdout, stderr } = turnwise(['simulate', 'game.ts', ...args, '--json', '--threads', threads], { cwd, env });
    expect(stderr).toBe('');
    return { ...JSON.parse(stdout), ms: 0 };
  };
  expect(measure('2', { MARK: '1' })).toEqual(measure('1'));
  expect(existsSync(join(cwd, 'mark'))).toBe(true);
});

test('simulateAsync gives what simulate gives', async () => {
  const { simulate } = await import(join(CLI, '../index.js'));
  const { default: warcraft } = await import(join(CLI, '../warcraft.js'));
  const result = await simulateAsync('warcraft', { strategy: 'random', runs: 500, seed: 3 });
  expect(result).toMatchObject({
    ...simulate(warcraft.spec(), 'random', { runs: 500, seed: 3 }),
    ms: expect.any(Number),
  });
});

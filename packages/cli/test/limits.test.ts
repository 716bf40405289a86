import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folder, solveJson, start, turnwise } from './command';
import { endless } from './games';

const MB = 2 ** 20;

const FILES = {
  'walk.mjs': endless(),
  'dice.mjs': endless('chance: true,', 'turn.roll(1, 2)'),
  'report.cjs': `process.on('exit', () => {
    if (!require('node:worker_threads').isMainThread) return;
    // The second collection waits for the first one's buffers to be freed.
    gc();
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    console.error(JSON.stringify({ peak: process.resourceUsage().maxRSS * 1024, held: heapUsed + arrayBuffers }));
  });`,
};

/** Runs the command, and adds its peak memory and what it still holds at the end. */
function measured(args, input?, flags = []) {
  const node = ['--expose-gc', '--require', './report.cjs', ...flags];
  const run = turnwise(args, { cwd: folder(FILES), input, node });
  return { ...run, ...JSON.parse(run.stderr.trim().split('\n').at(-1)) };
}

let nodesOwn: number;

test.each([
  'solve walk.mjs --engine bfs',
  'solve walk.mjs --engine dijkstra',
  'solve walk.mjs --engine dp',
  'solve walk.mjs --engine beam',
  'solve dice.mjs',
])('%s stays within a quarter over --max-memory', (line) => {
  // Enough work to bring in the optimising compiler, which is part of Node's own.
  nodesOwn ??= measured(['solve', 'walk.mjs', '--engine', 'ida-star', '--time-limit', '300ms']).peak;
  const { code, stdout, peak } = measured([...line.split(' '), '--max-memory', '64MB']);
  expect([code, stdout]).toEqual([4, expect.stringContaining('limit on memory')]);
  expect(peak - nodesOwn).toBeLessThan(1.25 * 64 * MB);
});

test("by default, an endless game stops inside a container's memory", () => {
  const cwd = folder({ ...FILES, 'container.mjs': `process.constrainedMemory = () => ${40 * MB};` });
  const { reason, stats } = solveJson(['walk.mjs'], {
    cwd,
    node: ['--import', pathToFileURL(`${cwd}/container.mjs`).href],
  });
  expect(reason).toBe('memory');
  expect(stats.bytes).toBeLessThan(40 * MB);
});

test.each(['ida-star', 'dp'])('--time-limit stops %s', (engine) => {
  const result = solveJson(['walk.mjs', '--engine', engine, '--time-limit', '30ms'], { cwd: folder(FILES) });
  expect(result).toMatchObject({ status: 'stopped', reason: 'time' });
});

test('Ctrl-C ends a search', async () => {
  const game = endless('afterAction(s) { if (s.x === 20) announce(); },');
  const announce = "import { writeSync } from 'node:fs'; const announce = () => writeSync(1, '.');";
  const child = start(['solve', 'walk.mjs', '--engine', 'ida-star'], { cwd: folder({ 'walk.mjs': announce + game }) });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
});

test('a hundred thousand cases leave no more behind than ten thousand', () => {
  const judge = (count) => {
    const cases = Array.from({ length: count }, (_, at) => `${20 + at} 2 ${1 + (at % 5)}\n1 3\n`);
    const run = measured(['judge', 'doraemon'], cases.join(''));
    expect(run.stdout.split('\n')).toHaveLength(count + 1);
    return run;
  };
  const [few, many] = [judge(10_000), judge(100_000)];
  expect(many.held - few.held).toBeLessThan(MB);
});

test('one huge search leaves no buffers pooled', () => {
  const small = measured(['solve', 'walk.mjs', '--max-states', '10']);
  // A compilation that is still under way at the exit holds on to the arrays that its function has read.
  const flags = ['--no-concurrent-recompilation'];
  const huge = measured(['solve', 'walk.mjs', '--engine', 'dp', '--max-memory', '64MB'], '', flags);
  expect(huge.held - small.held).toBeLessThan(16 * MB);
});

test('solve prints its verdict before it plays a line, which stops at the time limit', () => {
  const game = `import { defineSpec, int, versus } from 'turnwise';
    export default defineSpec({
      chance: true, state: { at: int(0, 2 ** 30) }, start: { at: 0 },
      actions: { clash: versus(8, 8, { apply(s, mine, theirs, turn) {
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, s.at > 0 ? 0.5 : 0);
        s.at += turn.roll(1, 100);
      } }) },
      won: (s) => s.at > 1e8,
    });`;
  const { code, stdout } = turnwise(['solve', 'slow.mjs', '--time-limit', '0'], { cwd: folder({ 'slow.mjs': game }) });
  expect([code, stdout]).toEqual([
    4,
    expect.stringMatching(/^Stopped: .*(where time ran out|found in time) \(--time-limit\)/s),
  ]);
});

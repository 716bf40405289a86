import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, folder, solveJson, start } from './command';
import { IMPORTS, stairs } from './games';

const inShell = (script: string, cwd = folder()) =>
  spawnSync('sh', ['-c', script, process.execPath, CLI], {
    cwd,
    encoding: 'utf8',
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });

test.runIf(existsSync('/dev/full')).each([
  ['solve doraemon >/dev/full', 1, /^Error: Cannot write the output: ENOSPC/],
  ['solve doraemon >/dev/full 2>&1', 1, /^$/],
  ['sweep doraemon --vary maxHp=40..42 >/dev/full 2>&1', 1, /^$/],
  ['solve doraemon --wrong 2>/dev/full', 2, /^$/],
  ['graph doraemon 2>/dev/full', 0, /^$/],
])('on a full disk, %s exits with %i', (line, status, message) => {
  expect(inShell(`exec "$0" "$1" ${line}`)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

test.each([
  ['solve doraemon', 0],
  ['solve doraemon --set maxHp=10 --set enemies=15', 3],
  ['solve doraemon --max-states 3 --json', 4],
  ['check false.js', 1],
  ['sweep doraemon --vary maxHp=-1..3', 1],
])('with a closed pipe, %s still exits with %i', async (line, code) => {
  const child = start(line.split(' '), { cwd: folder({ 'false.js': stairs('bound: (s) => s.left,') }) });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([code, null]);
});

test('--json leaves out the members by which items refer to each other', () => {
  const game = `${IMPORTS} import { each } from 'turnwise';
    const towns = Array.from({ length: 30 }, (_, id) => ({ id, inn: { beds: 2 } }));
    for (const town of towns) town.roads = towns.filter((other) => other !== town);
    export default {
      state: { at: int(0, 29) },
      start: { at: 0 },
      actions: { go: each((s) => towns[s.at].roads, { apply(s, town) { s.at = town.id; } }) },
      won: (s) => s.at === 7,
    };`;
  const { plan } = solveJson(['map.mjs'], { cwd: folder({ 'map.mjs': game }) });
  expect(plan.map(({ item }) => item)).toEqual([{ id: 7, inn: { beds: 2 } }]);
});

test.runIf(process.platform === 'linux')('a search of some tens of megabytes fits in 3 GB of address space', () => {
  const game = `${IMPORTS}
    const step = (way) => ({ when: (s) => s[way] < 1000, apply(s) { s[way]++; } });
    export default {
      state: { x: int(0, 1000), y: int(0, 1000) },
      start: { x: 0, y: 0 },
      actions: { east: step('x'), north: step('y') },
      won: (s) => s.x + s.y === 2000,
    };`;
  const script = 'ulimit -v 3000000; exec "$0" "$1" solve grid.mjs --engine dp';
  expect(inShell(script, folder({ 'grid.mjs': game })).stdout).toMatch(/^Solved: the best win takes 2,000 turns/);
});

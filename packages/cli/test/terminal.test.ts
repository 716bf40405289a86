import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, ROOT } from './command';

/** util-linux's `script` runs a command in a terminal of its own. */
const hasScript = spawnSync('script', ['--version']).status === 0;

function inTerminal(args: string, env = {}) {
  const command = `stty cols 100 rows 40; "${process.execPath}" "${CLI}" ${args}`;
  const child = spawn('script', ['-qec', command, '/dev/null'], {
    cwd: ROOT,
    env: { ...process.env, TERM: 'xterm', NO_COLOR: '', ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    screen += text;
  });
  return { child, screen: () => screen, closed: once(child, 'close') };
}

describe.skipIf(!hasScript)('in a terminal', () => {
  test.each([
    ['', true],
    ['1', false],
  ])('sweep shows a progress bar, and with NO_COLOR=%j colour is %s', async (NO_COLOR, hasColour) => {
    const { screen, closed } = inTerminal('sweep doraemon --vary maxHp=1..100 --vary enemies=1..20', { NO_COLOR });
    expect(await closed).toEqual([0, null]);
    expect(screen()).toMatch(/\d+\/2000 points, about \d+s left/);
    expect(screen().includes('[48;5;')).toBe(hasColour);
  });

  test('play takes single keys', async () => {
    const { child, screen, closed } = inTerminal('play doraemon', { NO_COLOR: '1' });
    const steps = [
      ['q quit', 'h'],
      ['cost 6  best', '2'],
      ['Turn 2', 'u'],
      ['Back to turn 1.', 'q'],
    ];
    for (const [shown, key] of steps) {
      const isWaitingForKey = () =>
        screen().includes(shown) && screen().lastIndexOf('q quit') >= screen().indexOf(shown);
      await expect.poll(isWaitingForKey, { timeout: 30_000 }).toBe(true);
      child.stdin.write(key);
    }
    expect(await closed).toEqual([0, null]);
    expect(screen()).toContain('A mistake: cost 7 (+1). Best was strike: cost 6.');
  });
});

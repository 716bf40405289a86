import { describe, expect, test } from 'vitest';
import { folder, turnwise } from './command';

/** By hand: high 3 times in 7, against left 2 times in 7, for 1/7. */
const FILES = {
  'game.mjs': `
    import { bool, defineSpec, versus } from 'turnwise';
    const POINTS = { high: { left: 3, right: -1 }, low: { left: -2, right: 1 }, 'd\\u001bud': { left: -3, right: -3 } };
    export default defineSpec({
      objective: 'maxScore',
      state: { over: bool() },
      start: { over: false },
      actions: {
        aim: versus(Object.keys(POINTS), ['left', 'right'], {
          apply(s, mine, theirs, turn) { s.over = true; turn.gain(POINTS[mine][theirs]); },
        }),
      },
      ended: (s) => s.over,
    });`,
  'even.mjs': `export default () => ['high', 'low'].map((item) => ({ item, probability: 0.5 }));`,
};
const run = (line: string, input?: string) => turnwise(line.split(' '), { cwd: folder(FILES), input });

describe('a round in which both sides choose', () => {
  test('solve prints both mixes', () => {
    expect(run('solve game.mjs').stdout).toMatch(
      /expected score against the best opponent is 0\.1428571429.*You +high \(42\.86%\), low \(57\.14%\)\n +The opponent +left \(28\.57%\), right \(71\.43%\)/s,
    );
  });

  test("explain shows the matrix and each item's worth, and values a mixed strategy", () => {
    const { stdout } = run('explain game.mjs');
    expect(stdout).toMatch(/high +3 +-1 +42\.86% +0\.142857\n.*\n.*ud +-3 +-3 +never +-3\n/);
    expect(stdout).not.toContain('\u001b');
    expect(run('explain game.mjs --strategy even.mjs').stdout).toMatch(/The strategy +0 .*best reply/s);
  });

  test("play offers the player's items, and the opponent's draw does not depend on the pick", () => {
    const { stdout } = run('play game.mjs --seed 1', 'high\nundo\nlow\nundo\n3\n');
    const replies = [...stdout.matchAll(/^1\. aim .* vs (\w+)/gm)].map(([, reply]) => reply);
    expect(replies).toEqual([replies[0], replies[0], replies[0]]);
    expect(stdout.match(/As good as any|A mistake/g)).toEqual(['As good as any', 'As good as any', 'A mistake']);
  });
});

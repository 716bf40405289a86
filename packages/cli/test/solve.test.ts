import { describe, expect, test } from 'vitest';
import { expectRefusal, folder, solveJson, turnwise } from './command';
import { IMPORTS, stairs } from './games';

const SHORT_BATTLE = ['warcraft', '--set', 'skills=[{"name":"zap","mana":60,"damage":5}]', '--set', 'bossLife=5'];
const solveFile = (text, ...args) => turnwise(['solve', 'game.ts', ...args], { cwd: folder({ 'game.ts': text }) });

describe('the verdict', () => {
  test('a long plan is printed whole, with its columns in line, as text and as JSON', () => {
    const game = `${IMPORTS}
      export default { state: { x: int(0, 3000) }, start: { x: 0 }, won: (s) => s.x === 3000,
        actions: { step: { cost: (s) => (s.x === 2999 ? 123456 : 1), apply(s) { s.x++; } } } };`;
    const lines = solveFile(game).stdout.split('\n');
    expect(lines[0]).toBe('Solved: the best win costs 126455, in 3,000 turns.');
    expect([lines[4], lines[3003]]).toEqual(['   1  step        1  1 (+1)', '3000  step   123456  3000 (+1)']);
    const { stdout } = solveFile(game, '--json');
    const { plan } = JSON.parse(stdout);
    expect(plan.map(({ state }) => state.x)).toEqual(Array.from({ length: 3000 }, (_, turn) => turn + 1));
    expect(stdout).toBe(`${JSON.stringify(JSON.parse(stdout), null, 2)}\n`);
  });

  test('a plan is a table of what each move changed', () => {
    const { code, stdout } = turnwise(['solve', ...SHORT_BATTLE]);
    expect(stdout.split('\n').slice(0, 5)).toEqual([
      'Solved: the best win takes 1 turn.',
      '',
      'Turn  Move      life  mana      bossLife',
      '      start     100   100       5',
      '   1  cast zap  100   40 (-60)  0 (-5)',
    ]);
    expect(code).toBe(0);
  });

  test('--json prints the result', () => {
    expect(solveJson(SHORT_BATTLE)).toMatchObject({
      status: 'solved',
      value: 1,
      plan: [{ action: 'cast', item: { name: 'zap' }, cost: 1, state: { mana: 40, bossLife: 0 } }],
      stats: { engine: 'dijkstra' },
    });
  });

  test('an unsolvable game exits with 3, and a stopped search with 4', () => {
    expect(turnwise(['solve', 'doraemon', '--set', 'maxHp=1'])).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/^Unsolvable/),
    });
    expect(turnwise(['solve', 'doraemon', '--max-states', '3'])).toMatchObject({
      code: 4,
      stdout: expect.stringMatching(/^Stopped.*--max-states/),
    });
  });

  test('a game with dice gives its value and a line of best play', () => {
    const coin = `${IMPORTS} export default defineSpec({
      state: { heads: int(0, 1) }, start: { heads: 0 }, chance: true, won: (s) => s.heads === 1,
      actions: { flip: { apply(s, turn) { if (turn.chance(0.25)) s.heads++; } } },
      render: (s) => (s.heads ? 'heads' : 'tails'),
    });`;
    const { stdout } = solveFile(coin);
    expect(stdout).toContain('the least expected cost of a win is 4.');
    // The median game takes three flips.
    expect(stdout).toMatch(/2 +flip +75% +4 +0 +tails\n +3 +flip +25% +4 +1 \(\+1\) +heads/);
    expect(JSON.parse(solveFile(coin, '--json').stdout).typicalLine).toMatchObject(
      Array(3).fill({ action: 'flip', value: 4 }),
    );
  });

  test('a nested state lists its changes', () => {
    const { stdout } = solveFile(`import { defineSpec, int, list, record } from 'turnwise';
      export default defineSpec({
        state: { deck: list(3, int(0, 9)), hero: record({ gold: int(0, 9) }) },
        start: { deck: [1, 2, 3], hero: { gold: 0 } },
        actions: { draw: { cost: 2, apply(s) { s.hero.gold += s.deck.shift(); } } },
        won: (s) => s.hero.gold > 0,
      });`);
    expect(stdout).toContain('the best win costs 2, in 1 turn');
    expect(stdout).toContain('deck [1, 2, 3] → [2, 3]');
    expect(stdout).toContain('hero.gold 0 → 1');
  });

  test("users' text cannot drive the terminal, and wide letters keep the columns straight", () => {
    const named = (name) => turnwise(['solve', ...SHORT_BATTLE, '--set', `skills.0.name=${name}`]).stdout;
    expect(named('\x1b[2Ja\nb')).toContain('cast \\u001b[2Ja\\nb');
    expect(named('火球').replace('火球', 'abcd').split('\n').slice(0, 5)).toEqual(
      named('abcd').split('\n').slice(0, 5),
    );
  });

  test('it still solves where code generation is forbidden', () => {
    expect(solveJson(SHORT_BATTLE, { node: ['--disallow-code-generation-from-strings'] }).value).toBe(1);
  });
});

describe('hints', () => {
  // It makes leaps look bad, so that ten single steps seem best.
  const FALSE_BOUND = 'bound: (s) => (s.left === 7 || s.left === 6 || s.left === 5 ? 50 : 0),';
  const TRUE_BOUND = 'bound: (s) => Math.ceil(s.left / 3),';

  test('an answer that rests on true hints is confirmed', () => {
    expect(solveFile(stairs(TRUE_BOUND)).stdout).toMatch(
      /takes 4 turns.*confirmed by a search without the hint bound/s,
    );
  });

  test('an answer that is too costly to confirm says so', () => {
    const { code, stdout } = turnwise(['solve', 'doraemon', '--max-states', '60']);
    expect(stdout).toMatch(/^Solved.* This rests on the hints .*, which turnwise check tests\.\n/);
    expect(code).toBe(0);
  });

  test('a false hint is an error, and not a wrong answer', () => {
    const hopeless = stairs('bound: (s) => (s.left < 10 ? Infinity : 0),');
    expectRefusal(solveFile(hopeless), 1, /The hint bound is false.*without them it is 4/);
    expect(solveFile(hopeless, '--no-hints').stdout).toContain('takes 4 turns');
  });

  test('check exits with 0 on a pass, 1 on a problem, and 4 when it is partial', () => {
    const cwd = folder({ 'true.js': stairs(TRUE_BOUND), 'false.js': stairs(FALSE_BOUND) });
    expect(turnwise(['check', 'true.js'], { cwd }).code).toBe(0);
    expect(turnwise(['check', 'false.js'], { cwd })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('bound'),
    });
    const partial = turnwise(['check', 'doraemon', '--max-states', '5', '--json']);
    expect([partial.code, JSON.parse(partial.stdout).status]).toEqual([4, 'partial']);
  });
});

describe('--engine', () => {
  const engine = `import { whyNoPathSearch } from 'turnwise/engine';
    export default { name: 'in-order', refuses: whyNoPathSearch, search(space) {
      const tree = space.tree();
      for (let node = tree.root; node < tree.size; node++) tree.expand(node);
    } };`;
  const files = {
    'engine.ts': engine,
    'node_modules/an-engine/package.json': '{ "type": "module", "exports": "./main.js" }',
    'node_modules/an-engine/main.js': engine,
  };

  test.each([
    ['dp', 'dp'],
    ['engine.ts', 'in-order'],
    ['an-engine', 'in-order'],
  ])('takes %s', (source, name) => {
    expect(solveJson([...SHORT_BATTLE, '--engine', source], { cwd: folder(files) })).toMatchObject({
      value: 1,
      stats: { engine: name },
    });
  });

  test("an outside engine meets the command's limits", () => {
    const result = solveJson(['doraemon', '--engine', 'engine.ts', '--max-states', '3'], { cwd: folder(files) });
    expect(result).toMatchObject({ status: 'stopped', reason: 'states' });
  });

  test('a file that exports no engine is refused', () => {
    expectRefusal(
      turnwise(['solve', 'doraemon', '--engine', 'examples/duel.ts']),
      1,
      'examples/duel.ts exports no engine',
    );
  });
});

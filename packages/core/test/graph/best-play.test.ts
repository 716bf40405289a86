import { alphaBeta, bool, defineSpec, dp, type Engine, int, laoStar, solve } from 'turnwise';
import { specOfTable, type Table } from 'turnwise/testing';
import { expect, test } from 'vitest';
import party from '../../../../examples/party';
import { Random } from '../../../testing/src/random';
import { profiles } from '../dp/brute-force';
import { forSeeds } from '../support/seeds';

const engines = [dp, alphaBeta, laoStar];
const targetAt = (table: Table, engine: Engine, at = 0) =>
  solve(specOfTable(table), { engine }).policy({ at, flipped: false }).item.to;
const bystander = { moves: [{ to: 'won' as const }], opponent: true };

test.each(engines)('$name takes the quickest win, and the opponent makes it wait', (engine) => {
  const places = [
    { moves: [{ to: 1 }, { to: 3 }] },
    { moves: [{ to: 'won' }, { to: 2 }], opponent: true },
    { moves: [{ to: 3 }] },
    { moves: [{ to: 'won' }] },
  ];
  expect([0, 1].map((at) => targetAt({ objective: 'winChance', places }, engine, at))).toEqual([3, 2]);
});

test.each(engines)('$name defends longest, when lost and when behind on points', (engine) => {
  const slope = (end) => [{ moves: [end, { to: 2 }, { to: 1 }] }, { moves: [{ to: 2 }] }, { moves: [end] }, bystander];
  expect(targetAt({ objective: 'winChance', places: slope({ to: 'lost' }) }, engine)).toBe(1);
  expect(targetAt({ objective: 'maxScore', places: slope({ to: 'ended', gain: -1 }) }, engine)).toBe(1);
});

test.each([dp, laoStar])('with dice, $name passes over no win in one move, and jumps off no cliff', (engine) => {
  const winning = [{ moves: [{ to: [1, 'won'] }, { to: 'won' }] }, { moves: [{ to: 0 }, { to: 'won' }] }];
  expect(targetAt({ objective: 'winChance', places: winning }, engine)).toBe('won');
  const doomed = [{ moves: [{ to: 'lost' }, { to: 1 }] }, { moves: [{ to: ['lost', 0] }] }];
  expect(targetAt({ objective: 'winChance', places: doomed }, engine)).toBe(1);
});

test.each([
  ['dice', { chance: true }],
  ['an opponent', { isOpponentTurn: (s) => s.theirs }],
])('a short certain win is found in an endless game with %s', (_, kind) => {
  for (const objective of ['winChance', 'minCost'] as const) {
    const spec = defineSpec({
      ...kind,
      objective,
      state: { gold: int(), troll: int(1, 4), theirs: bool() },
      start: { gold: 0, troll: 4, theirs: false },
      actions: {
        dig: { apply: (s) => void s.gold++ },
        hit: {
          when: (s) => !s.theirs,
          apply: (s, turn) => void Object.assign(s, { troll: s.troll - ('chance' in kind ? turn.roll(1, 2) : 1) }),
        },
      },
      afterAction: (s) => void Object.assign(s, { theirs: !s.theirs && !('chance' in kind) }),
      won: (s) => s.troll <= 0,
    });
    const { status, value, stats } = solve(spec, { maxStates: 100_000 });
    expect([status, value]).toEqual(['solved', objective === 'winChance' ? 1 : 'chance' in kind ? 2.875 : 7]);
    expect(stats.stored).toBeLessThan(5000);
  }
});

test('a fight that is sure to be won is proven from a small part of its states', () => {
  const spec = party.spec({ bossHp: 66, bossDamage: 2 });
  const everything: Engine = {
    ...dp,
    search(space) {
      for (let graph = space.graph(), node = graph.root; node < graph.size; node++) graph.expand(node);
    },
  };
  const [quick, whole] = [solve(spec), solve(spec, { engine: everything })];
  expect([quick.value, whole.value]).toEqual([1, 1]);
  expect(quick.stats.stored).toBeLessThan(whole.stats.stored / 10);
});

test.each(engines)('under tieBreak, $name finds the cheapest best play, which an opponent makes dear', (engine) => {
  forSeeds(200, (seed) => {
    const random = new Random(seed);
    const places = Array.from({ length: 5 }, (_, at) => ({
      opponent: seed % 3 > 0 && random.chance(0.5),
      moves: Array.from({ length: 2 }, () => {
        const to = random.between(at + 1, 5);
        return { to: to === 5 ? ('ended' as const) : to, gain: random.between(0, 1), cost: random.between(0, 4) };
      }),
    }));
    const table: Table = { objective: 'maxScore', places };
    // A point outweighs any total of costs.
    const merit = (profile, at = 0) =>
      at === 'ended' ? 0 : 100 * profile[at].gain - profile[at].cost + merit(profile, profile[at].to);
    const worstFor = (mine) => Math.min(...profiles(table, (at) => places[at].opponent, mine).map((all) => merit(all)));
    const truth = Math.max(...profiles(table, (at) => !places[at].opponent).map(worstFor));
    const { value, cost, plan, policy } = solve({ ...specOfTable(table), tieBreak: 'minCost' }, { engine });
    expect(100 * value - cost, `seed ${seed}`).toBe(truth);
    if (plan) expect(plan.reduce((sum, step) => sum + step.cost, 0)).toBe(cost);
    else expect(worstFor(places.map((_, at) => policy({ at, flipped: false }).item))).toBe(truth);
  });
});

test('with no engine named, a close fight under a weak bound takes little more work than dp', () => {
  const fight = defineSpec({
    objective: 'maxScore',
    chance: true,
    state: { hp: int(1, 120), foe: int(1, 150), potions: int(0, 3) },
    start: { hp: 120, foe: 150, potions: 3 },
    actions: {
      hit: {
        apply(s, turn) {
          s.foe -= turn.roll(2, 5);
        },
      },
      drink: {
        when: (s) => s.potions > 0,
        apply(s) {
          s.potions--;
          s.hp = Math.min(120, s.hp + 8);
        },
      },
    },
    afterAction(s, turn) {
      s.hp -= turn.roll(2, 4);
    },
    won: (s) => s.foe <= 0,
    ended: (s) => s.hp <= 0,
    score: (s) => (s.foe <= 0 ? 1 : 0),
    bound: () => 1,
  });
  // LAO* keeps every move and goes over them again and again, so memory shows how long it went on.
  const [chosen, plain, patient] = [undefined, dp, laoStar].map((engine) => solve(fight, { engine, audit: false }));
  expect(chosen.value).toBeCloseTo(plain.value, 9);
  expect(chosen.stats.engine).toBe('lao-star');
  expect(chosen.stats.bytes - plain.stats.bytes).toBeLessThan((patient.stats.bytes - plain.stats.bytes) / 2);
});

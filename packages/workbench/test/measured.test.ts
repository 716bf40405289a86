// Measured answers, held against the exact ones on games that are small enough for both.
import { bot, defineSpec, each, explain, type GameSpec, int, play, simulate, versus } from 'turnwise';
import { expect, test } from 'vitest';
import { openingText, removalsText } from '../src/internal';

const FERRIES = [
  { name: 'raft', odds: 0.5, miles: 1 },
  { name: 'barge', odds: 0.9, miles: 1 },
  { name: 'skiff', odds: 0.85, miles: 2 },
];

/** Three miles of river. A ferry that fails sinks under `'winChance'`, and otherwise only wastes the turn. */
const river = (objective: 'winChance' | 'minCost', ferries = FERRIES) =>
  defineSpec({
    objective,
    chance: true,
    state: { miles: int(0, 2) },
    start: { miles: 0 },
    actions: {
      ride: each(ferries, {
        apply(s, { odds, miles }, turn) {
          if (turn.chance(odds)) s.miles += miles;
          else if (objective === 'winChance') s.miles = -1;
        },
      }),
    },
    won: (s) => s.miles >= 3,
    lost: (s) => s.miles < 0,
  }) as unknown as GameSpec;

/** A penalty kick. Its value is 0.55, where the kicker goes left 5 times in 12 and the keeper half the time. */
const GOALS = { left: { left: 0.2, right: 0.9 }, right: { left: 0.8, right: 0.3 }, soft: { left: 0.1, right: 0.1 } };
const penalty = defineSpec({
  objective: 'winChance',
  chance: true,
  state: { end: int(0, 2) },
  start: { end: 0 },
  actions: {
    kick: versus(['soft', 'left', 'right'], ['left', 'right'], {
      apply(s, shot, dive, turn) {
        s.end = turn.chance(GOALS[shot][dive]) ? 1 : 2;
      },
    }),
  },
  won: (s) => s.end === 1,
  lost: (s) => s.end === 2,
});

const holds = ({ low, high }, value: number): boolean => low <= value + 1e-12 && value - 1e-12 <= high;
const SEEDS = Number(process.env.TURNWISE_SEEDS ?? 20);

test.each(['winChance', 'minCost'] as const)('the Without table agrees with the exact one, under %s', (objective) => {
  const spec = river(objective);
  const exact = explain(spec);
  let [rows, hits] = [0, 0];
  for (let seed = 1; seed <= SEEDS; seed++) {
    const moves = ['ride barge', 'ride skiff'];
    for (const { label, difference } of explain(spec, { simulate: true, seed, runs: 300, moves }).without) {
      const { value } = exact.without.find((removal) => removal.label === label);
      rows++;
      hits += +holds(difference.whenSuccessful ?? difference.success, value - exact.value);
    }
  }
  expect(rows).toBe(2 * SEEDS);
  expect(hits / rows).toBeGreaterThanOrEqual(0.875);
});

test('both sides have the same dice, so a move that is never taken changes no game', () => {
  const { without, line } = explain(river('minCost'), { simulate: true, runs: 200, moves: ['ride raft'] });
  expect(without[0].difference.whenSuccessful).toEqual({ mean: 0, low: 0, high: 0 });
  expect(without[0].difference.success.high).toBeGreaterThan(0);
  expect(line.at(-1).outcome.ending).toBe('won');
  expect(line[0].moves[0]).toMatchObject({ proven: true, value: expect.closeTo(1 / 0.85 + 1 / 0.9, 9) });
});

test('it says when nearly every game is won', () => {
  const notesOf = (spec) => {
    const result = explain(spec, { simulate: true, runs: 200 });
    return removalsText(result, result.simulation).notes.join(' ');
  };
  expect(
    notesOf(
      river(
        'winChance',
        FERRIES.map((ferry) => ({ ...ferry, odds: 0.999 })),
      ),
    ),
  ).toContain('wins nearly every game');
  expect(notesOf(river('winChance'))).not.toContain('nearly every');
});

test('the opening of a versus has a measured matrix and mix', () => {
  const { opening, without } = explain(penalty, { simulate: true, runs: 2000 });
  expect(opening.mine.map(({ probability }) => probability)).toEqual([
    0,
    expect.closeTo(5 / 12, 1),
    expect.closeTo(7 / 12, 1),
  ]);
  expect(opening.values[1][1].mean).toBeCloseTo(0.9, 1);
  expect(holds(opening.mine[1].value, 0.55)).toBe(true);
  expect(openingText(opening, 'winChance').rows[0]).toContain('never');
  expect(without.find(({ label }) => label === 'kick: your right').success.mean).toBeCloseTo(0.2, 1);
  expect(without.find(({ label }) => label === "kick: the opponent's left").success.mean).toBeCloseTo(0.9, 1);
});

test('a bot does without a move, and names its own as the whole game does', () => {
  const player = bot(penalty, { without: ['soft', 'left'] });
  const [goal] = play(penalty).outcomes(penalty.start, player(penalty.start));
  expect([goal.label, player.advise(penalty.start)[0].index]).toEqual(['kick right vs right', 2]);
  for (const without of [undefined, ['soft', 'left']])
    expect(simulate(penalty, player, { runs: 1000, without }).mean).toBeCloseTo(0.3, 1);
});

test('a limit leaves out what was cut short, and a misspelt move is refused', () => {
  expect(explain(penalty, { simulate: true, timeLimit: 0 })).toMatchObject({
    status: 'stopped',
    reason: 'time',
    without: [],
  });
  expect(() => explain(river('minCost'), { simulate: true, moves: ['ride barg'] })).toThrow('Did you mean ride barge?');
});

test('a game that is cut off is no loss in the interval of a difference', () => {
  // Every game is won in the end, but only the skiff can cross in two turns.
  const result = explain(river('minCost'), { simulate: true, runs: 200, maxTurns: 2, moves: ['ride skiff'] });
  const { success } = result.without[0].difference;
  expect(success.mean).toBeLessThan(-0.5);
  expect(holds(success, 0)).toBe(true);
  expect(removalsText(result, result.simulation).rows[1].at(-1)).toBe('never finished');
});

test('nor is it in the value of an opening', () => {
  const spec = defineSpec({
    objective: 'winChance',
    state: { step: int(0, 1) },
    start: { step: 0 },
    actions: { meet: versus(2, 2, { apply: (s) => s.step++ }) },
    won: (s) => s.step === 2,
  });
  const { opening } = explain(spec, { simulate: true, runs: 30, maxTurns: 1, moves: [] });
  expect(holds(opening.mine[0].value, 1)).toBe(true);
});

test('the table says that a shared move is taken from both sides', () => {
  const spec = defineSpec({
    objective: 'winChance',
    state: { left: int(0, 4), mover: int(0, 1) },
    start: { left: 4, mover: 0 },
    actions: {
      take: each([1, 2], { apply: (s, count) => Object.assign(s, { left: s.left - count, mover: 1 - s.mover }) }),
    },
    isOpponentTurn: (s) => s.mover === 1,
    won: (s) => s.left <= 0 && s.mover === 1,
    lost: (s) => s.left <= 0,
  });
  const result = explain(spec, { simulate: true, runs: 10, moves: ['take 2'] });
  expect(removalsText(result, result.simulation).notes.join(' ')).toContain('taken from both');
});

test.each([0, 1])('a ban does not mix up two items of one name (%i)', (weak) => {
  const foes = [{ name: 'rat', loot: 9 }, ...[0, 1].map((at) => ({ name: 'imp', loot: at === weak ? 1 : 5 }))];
  const spec = defineSpec({
    objective: 'maxScore',
    state: { done: int(0, 1) },
    start: { done: 0 },
    actions: {
      hit: versus(foes, ['wait'], {
        apply(s, { loot }, _, turn) {
          turn.gain(loot);
          s.done = 1;
        },
      }),
    },
    ended: (s) => s.done === 1,
  });
  const player = bot(spec, { without: ['rat'] });
  expect([player(spec.start).index, player.advise(spec.start)[0].index]).toEqual([2 - weak, 2 - weak]);
  for (const without of [undefined, ['rat']]) expect(simulate(spec, player, { runs: 5, without }).mean).toBe(5);
});

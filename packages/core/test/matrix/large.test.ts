import { bool, defineSpec, evaluate, int, solve, versus } from 'turnwise';
import { expect, test } from 'vitest';
import { Meter } from '../../src/search/meter';

test('a large matrix full of ties: Colonel Blotto is fair, and the mix loses to no split', () => {
  const troops = 25;
  const splits = [];
  for (let a = 0; a <= troops; a++) for (let b = 0; a + b <= troops; b++) splits.push([a, b, troops - a - b]);
  const fieldsWon = (mine, theirs) => mine.reduce((sum, count, at) => sum + Math.sign(count - theirs[at]), 0);
  const spec = defineSpec({
    objective: 'maxScore',
    state: { over: bool() },
    start: { over: false },
    actions: {
      deploy: versus(splits, splits, {
        apply(s, mine, theirs, turn) {
          s.over = true;
          turn.gain(fieldsWon(mine, theirs));
        },
      }),
    },
    ended: (s) => s.over,
  });
  const { value, policy } = solve(spec);
  const { mix } = policy(spec.start);
  const against = (reply) => mix.reduce((sum, { item, probability }) => sum + probability * fieldsWon(item, reply), 0);
  expect(value).toBeCloseTo(0, 10);
  expect(Math.min(...splits.map(against))).toBeCloseTo(0, 10);
});

/** Both sides can heal, so all the states are one group, which play is slow to leave. Whoever acts first is ahead. */
const most = 14;
const MOVES = ['hit', 'parry', 'heal'];
const standOff = defineSpec({
  objective: 'winChance',
  chance: true,
  state: { hp: int(1, most), foe: int(1, most) },
  start: { hp: most, foe: most },
  actions: {
    round: versus(MOVES, MOVES, {
      apply: [
        (s, mine, theirs, turn) => {
          if (mine === 'hit' && theirs !== 'parry') s.foe -= turn.roll(2, 5);
          else if (mine === 'hit' || (mine === 'parry' && theirs === 'parry')) s.hp -= 2;
          else if (mine === 'heal') s.hp = Math.min(most, s.hp + 2);
        },
        (s, mine, theirs, turn) => {
          if (theirs === 'hit' && mine !== 'parry') s.hp -= turn.roll(2, 5);
          else if (theirs === 'hit' || (mine === 'parry' && theirs === 'parry')) s.foe -= 2;
          else if (theirs === 'heal') s.foe = Math.min(most, s.foe + 2);
        },
      ],
    }),
  },
  won: (s) => s.foe <= 0,
  lost: (s) => s.hp <= 0,
});

test('a slow cycle is solved, and a limit inside it keeps the bounds proven so far', () => {
  const within = (work) => {
    const signal = Object.assign(new Meter(1, undefined), { limit: work });
    return { signal, result: solve(standOff, { signal, audit: false }) };
  };
  const { signal, result } = within(Infinity);
  const { value, policy } = result;
  const work = signal.spent;
  expect(evaluate(standOff, policy, { opponent: 'best' }).value).toBeCloseTo(value, 9);

  const { status, bestValue, provenBound } = within(0.97 * work).result;
  expect([status, bestValue <= value, provenBound >= value]).toEqual(['stopped', true, true]);
  expect(bestValue).toBeCloseTo(value, 6);
});

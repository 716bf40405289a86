// Games with true `prefer` hints, from useless to decisive. The rationing of `prefer` was fitted to none but the first.
import { array, bool, defineSpec, each, type GameSpec, int } from 'turnwise';
import { sized, upTo } from '../sized';

const more = { prefer: 'more' } as const;
const less = { prefer: 'less' } as const;
/** A fixed number from 0 up to `range`. */
const noise = (at: number, range: number): number => (Math.imul(at + 1, 0x9e3779b1) >>> 9) % range;

/** Turn four dials to the top. No state beats another that is as near the start. */
const dials = (top: number) =>
  defineSpec({
    state: { dials: array(4, int(0, top, more)) },
    start: { dials: [0, 0, 0, 0] },
    actions: { turn: each(4, { when: (s, at) => s.dials[at] < top, apply: (s, at) => s.dials[at]++ }) },
    won: (s) => s.dials.every((dial) => dial === top),
  });

/** The cheapest way to wear down a troll, with health and mana to look after. */
const troll = (life: number) =>
  defineSpec({
    state: { hp: int(1, 100, more), mana: int(0, 60, more), troll: int(1, life, less) },
    start: { hp: 100, mana: 60, troll: life },
    actions: {
      cast: each(
        upTo(6).map((at) => ({
          damage: noise(at, 9),
          heal: noise(at + 9, 17),
          mana: 4 - 2 * at,
          cost: 1 + noise(at + 5, 4),
        })),
        {
          when: (s, spell) => s.mana + spell.mana >= 0,
          cost: (_, spell) => spell.cost,
          apply(s, spell) {
            s.troll -= spell.damage;
            s.hp = Math.min(100, s.hp + spell.heal) - 7;
            s.mana = Math.min(60, s.mana + spell.mana);
          },
        },
      ),
    },
    won: (s) => s.troll <= 0,
    lost: (s) => s.hp <= 0,
  });

/** A knapsack with limits on weight and on bulk. */
const cargo = (count: number) =>
  defineSpec({
    objective: 'maxScore',
    state: { next: int(0, count), weight: int(0, 3 * count, more), bulk: int(0, 3 * count, more) },
    start: { next: 0, weight: 3 * count, bulk: 3 * count },
    actions: {
      take: {
        when: (s) => noise(s.next, 19) <= s.weight && noise(s.next + 500, 17) <= s.bulk,
        apply(s, turn) {
          s.weight -= noise(s.next, 19);
          s.bulk -= noise(s.next + 500, 17);
          turn.gain(10 + noise(s.next++ + 900, 23));
        },
      },
      leave: { apply: (s) => s.next++ },
    },
    ended: (s) => s.next === count,
  });

/** Order jobs for the least lateness. A change of job takes a time that depends on both. */
const workshop = (count: number) =>
  defineSpec({
    state: { done: array(count, bool()), last: int(0, count - 1), time: int(0, 12 * count, less) },
    start: { done: upTo(count).map(() => false), last: 0, time: 0 },
    actions: {
      run: each(count, {
        when: (s, job) => !s.done[job],
        cost: (s, job) => 1 + Math.max(0, s.time - noise(job, 2 * count)),
        apply(s, job) {
          s.time += 1 + noise(job + 40, 6) + noise(s.last * count + job, 6);
          s.done[job] = true;
          s.last = job;
        },
      }),
    },
    won: (s) => !s.done.includes(false),
  });

/** Buy or sell one crate a day, and end with the most cash. */
const market = (days: number) => {
  const price = (day: number, good: number): number => 5 + noise(3 * day + good, 11);
  return defineSpec({
    objective: 'maxScore',
    state: { day: int(0, days), cash: int(0, 15 * days + 30, more), crates: array(3, int(0, 5, more)) },
    start: { day: 0, cash: 30, crates: [0, 0, 0] },
    actions: {
      buy: each(3, {
        when: (s, good) => s.cash >= price(s.day, good),
        apply(s, good) {
          s.cash -= price(s.day++, good);
          s.crates[good] = Math.min(5, s.crates[good] + 1);
        },
      }),
      sell: each(3, {
        when: (s, good) => s.crates[good] > 0,
        apply(s, good) {
          s.cash += price(s.day++, good);
          s.crates[good]--;
        },
      }),
      wait: { apply: (s) => s.day++ },
    },
    ended: (s) => s.day === days,
    score: (s) => s.cash,
  });
};

/** Cross a square of rooms. A room may hold one of eight keys, or need one. */
const vaults = (side: number) =>
  defineSpec({
    state: { x: int(0, side), y: int(0, side), keys: array(8, bool(more)) },
    start: { x: 0, y: 0, keys: upTo(8).map(() => false) },
    actions: {
      walk: each(4, {
        apply(s, way, turn) {
          s.x = Math.max(0, Math.min(side, s.x + (way === 0 ? 1 : way === 1 ? -1 : 0)));
          s.y = Math.max(0, Math.min(side, s.y + (way === 2 ? 1 : way === 3 ? -1 : 0)));
          const room = noise(s.x * s.x + 1009 * s.y, 64);
          if (room < 8) s.keys[room] = true;
          else if (room < 16 && !s.keys[room - 8]) turn.reject();
        },
      }),
    },
    won: (s) => s.x === side && s.y === side,
  });

const GAMES = [dials, troll, cargo, workshop, market, vaults];

export default sized('preferences', (size, variant) => GAMES[variant](size) as unknown as GameSpec);

/** A game of one counter, whose rule is on line 6. */
export const counter = (rule, extra = '') => `import { defineSpec, int } from 'turnwise';
export default defineSpec({
  state: { n: int(0, 99) },
  start: { n: 0 },
  actions: {
    add: { apply(s) { ${rule} }, ${extra} },
  },
  won: (s) => s.n >= 12,
});`;

/** A search that neither ends nor soon fills the memory. */
export const ENDLESS = counter('s.n++; for (let i = 0; i < 9999; i++) Math.hypot(i, s.n);')
  .replace('int(0, 99)', 'int()')
  .replace('>= 12', '< 0');

/** Two counters to be raised to `size`. Its hint is true, and a large game is past what the audit can confirm. */
export const twins = (size, canonical = 'if (s.a > s.b) [s.a, s.b] = [s.b, s.a];') => `
import { defineGame, defineSpec, int } from 'turnwise';
import * as v from 'valibot';
export default defineGame({
  name: 'twins',
  params: v.object({ size: v.optional(v.number(), ${size}) }),
  spec: ({ size }) => defineSpec({
    state: { a: int(0, size), b: int(0, size) },
    start: { a: 0, b: 0 },
    actions: {
      a: { when: (s) => s.a < size, apply(s) { s.a++; } },
      b: { when: (s) => s.b < size, apply(s) { s.b++; } },
    },
    won: (s) => s.a + s.b === 2 * size,
    canonical(s) { ${canonical} },
  }),
});`;

/** A game of scores with far too many states, and a weak bound. */
export const HOARD = `import { defineSpec, each, int } from 'turnwise';
export default defineSpec({
  objective: 'maxScore',
  state: { left: int(0, 60), key: int(0, 2 ** 31) },
  start: { left: 60, key: 1 },
  actions: {
    dig: each(3, { apply(s, at, turn) { s.left--; s.key = (s.key * 48271 + at) % 2147483647; turn.gain(s.key % 10); } }),
  },
  ended: (s) => s.left === 0,
  bound: (s) => 10 * s.left,
});`;

/** The same, with the number of turns as a parameter. */
export const SLOWER = `import { defineGame } from 'turnwise';
import * as v from 'valibot';
${HOARD.replace('export default', 'const spec = ({ turns }) =>').replace('left: 60', 'left: turns')}
export default defineGame({ name: 'hoard', params: v.object({ turns: v.optional(v.number(), 2) }), spec });`;

/** Matching pennies, in which a match on heads pays three times as much. */
export const PENNIES = `import { defineSpec, int, versus } from 'turnwise';
export default defineSpec({
  objective: 'maxScore',
  state: { left: int(0, 99) },
  start: { left: 99 },
  actions: {
    show: versus(['heads', 'tails'], ['heads', 'tails', 'never'], {
      apply(s, mine, theirs, turn) { s.left--; turn.gain(theirs === 'never' ? 9 : mine !== theirs ? 0 : mine === 'heads' ? 3 : 1); },
    }),
  },
  ended: (s) => s.left === 0,
});`;

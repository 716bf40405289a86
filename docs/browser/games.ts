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

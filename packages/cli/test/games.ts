// Small games, as source text, whose answers can be worked out in the head.

/** Ten steps, one or three at a time: four turns. `members` are added to the spec. */
export const stairsSpec = (members = '') => `defineSpec({
  state: { left: int(0, 10) },
  start: { left: 10 },
  actions: { step: { apply(s) { s.left -= 1; } }, leap: { apply(s) { s.left -= 3; } } },
  won: (s) => s.left <= 0,
  ${members}
})`;

export const IMPORTS = "import { defineGame, defineSpec, int } from 'turnwise';";

export const stairs = (members = '') => `${IMPORTS}\nexport default ${stairsSpec(members)};`;

/** A walk that never ends. */
export const endless = (members = '', stride = '1') => `${IMPORTS}
export default defineSpec({
  state: { x: int(), y: int() },
  start: { x: 0, y: 0 },
  actions: { east: { apply(s, turn) { s.x += ${stride}; } }, north: { apply(s) { s.y++; } } },
  won: (s) => s.x < 0,
  ${members}
});`;

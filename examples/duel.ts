import { defineSpec, int } from 'turnwise';

// biome-ignore format: short rules read best on one line
export default defineSpec({
  state: { hp: int(0, 30), mana: int(0, 20), ogre: int(0, 45) },
  start: { hp: 30, mana: 10, ogre: 45 },
  actions: {
    stab: { apply(s) { s.ogre -= 3; } },
    focus: { apply(s) { s.mana = Math.min(20, s.mana + 12); } },
    bolt: {
      when: (s) => s.mana >= 8,
      apply(s) { s.mana -= 8; s.ogre -= 14; },
    },
  },
  afterAction(s) { s.hp -= 5; },
  won: (s) => s.ogre <= 0,
  lost: (s) => s.hp <= 0,
});
